import { expect, test } from 'vitest';
import { readPastedAddresses } from './pasted-addresses.ts';

test.each([
  ['a To line', '"Pop, Ana" <Ana@a.example>; Dan O\'Neil <o\'neil@b.example>, ana@a.example'],
  ['a name that is an old address', "\"old@c.example\" <ana@a.example>, 'o'neil@b.example'"],
  [
    'rows of a sheet',
    "Name\tMail\r\nAna Pop\tana@a.example\r\nDan\t\u200bo'neil@b.example\u00a0\r\n",
  ],
  ['quoted cells', '"Ana","ana@a.example"\n"Dan","o\'neil@b.example"'],
  ['links in a sentence', "Ask ana@a.example<mailto:ana@a.example> (and o'neil@b.example)."],
])('addresses are read from %s', (_, pasted) => {
  expect(readPastedAddresses(pasted)).toMatchObject({
    addresses: ['ana@a.example', "o'neil@b.example"],
    faulty: [],
  });
});

test('what looks like an address and is none is named, and lines without one are counted', () => {
  expect(readPastedAddresses('Mail\nana@a\n\ndan.b.example\nok@a.example')).toEqual({
    addresses: ['ok@a.example'],
    faulty: ['ana@a'],
    skippedLines: 2,
  });
});
