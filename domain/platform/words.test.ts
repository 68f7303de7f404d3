import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matcherOf, searchTermsOf } from './words.ts';

test('ten words count, in phrases too, and a repeated one only once', () => {
  expect(searchTermsOf('a a b c d e f g h "i j k" l').slice(-2)).toEqual([['h'], ['i', 'j']]);
});

test('a text is found by any stretch of itself', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'aȘıß1 -,."„%_#+(\\?'.split('')) });
  fc.assert(
    fc.property(texts, texts, texts, (before, search, after) => {
      expect(matcherOf(search)(before + search + after)).toBe(true);
    }),
    { seed: 8, numRuns: 500 },
  );
});
