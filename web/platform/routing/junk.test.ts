import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as search from './search.ts';

const ORIGIN = 'https://campus.example';
const parsers = {
  ...search.paging(12),
  name: search.text(),
  from: search.calendarDate,
  mine: search.flag,
  types: search.listOf(search.oneOf(['MOOC', 'Job'])),
  institutions: search.listOf(search.idOf('Institution')),
  redirect: search.sitePath,
};
const pieces = fc.oneof(
  fc.constantFrom(
    ...'/ // \\ . , [ ] { } " % %00 %2F %E0%A4 : @ 0 -1 1e9 2027-02-30 Job'.split(' '),
  ),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const pair = fc
  .tuple(fc.constantFrom(...Object.keys(parsers)), fc.array(pieces, { maxLength: 6 }))
  .map(([name, value]) => `${name}=${value.join('')}`);

test('any query string gives values that the API takes, and a redirect within the site', () => {
  fc.assert(
    fc.property(fc.array(pair), (pairs) => {
      const values = search.parseSearch(parsers, new URLSearchParams(pairs.join('&')));
      expect(values.page).toBeGreaterThanOrEqual(1);
      expect(values.pageSize).toBeLessThanOrEqual(100);
      expect(values.name ?? '').not.toContain('\0');
      expect([undefined, ['Job']]).toContainEqual(values.types);
      expect([values.from, values.institutions]).toEqual([undefined, undefined]);
      expect(new URL(values.redirect, ORIGIN).origin).toBe(ORIGIN);
    }),
    { seed: 20, numRuns: 2_000 },
  );
});
