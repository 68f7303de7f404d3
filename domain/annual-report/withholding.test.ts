import { expect, test } from 'vitest';
import { withholdSmall } from './withholding.ts';

// oxfmt-ignore
test.each([
  [[5, 20, 30, 6], [5, 20, 30, 6]],
  [[0, 20, 30, 9], [null, 20, 30, null]],
  [[9, 20, 30, 4], [null, 20, 30, null]],
  [[0, 20, 30, 1], [null, null, 30, null]],
  [[3, 20, 30, 4], [null, 20, 30, null]],
  [[0, 0, 30, 2], [null, null, null, null]],
])('%j is shown as %j', (counts, shown) => {
  expect(withholdSmall(counts)).toEqual(shown);
});
