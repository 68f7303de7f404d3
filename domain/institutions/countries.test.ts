import { expect, test } from 'vitest';
import { isCountry } from './countries.ts';

test('the countries are the 249 of ISO 3166-1, and Kosovo', () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  const countries = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter(isCountry);
  expect(countries).toHaveLength(250);
  expect(['RO', 'GB', 'XK', 'XX', 'UK', 'EU', 'YU'].filter(isCountry)).toEqual(['RO', 'GB', 'XK']);
});
