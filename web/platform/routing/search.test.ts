import { expect, test } from 'vitest';
import { listOf, oneOf, paging, parseSearch, sitePath, text } from './search.ts';

const parsers = { ...paging(12), name: text(), types: listOf(oneOf(['MOOC', 'Job'])) };
const parse = (search) => parseSearch(parsers, new URLSearchParams(search));

test.each([
  '',
  'page=0&pageSize=101',
  'page=two&pageSize=1e1&sortDirection=up',
  'name=%00&types=Nap&types=',
])('"%s" gives the defaults', (search) => {
  expect(parse(search)).toEqual({ page: 1, pageSize: 12 });
});

test.each(['types=Mooc&types=Job', 'types=MOOC,Job,Nap', 'types=["MOOC","Job"]'])(
  '"%s" is a list',
  (search) => {
    expect(parse(search).types).toEqual(['MOOC', 'Job']);
  },
);

test.each([
  'https://evil.example',
  '//evil.example',
  '/\\evil.example',
  '/\t/evil.example',
  '/.//evil.example',
  'javascript:alert(1)',
])('a redirect to %j is dropped', (address) => {
  expect(sitePath([address])).toBe('');
});

test('a redirect within the site is kept whole', () => {
  expect(sitePath(['/activities?page=2#top'])).toBe('/activities?page=2#top');
});
