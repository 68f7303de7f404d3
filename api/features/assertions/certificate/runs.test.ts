import { expect, test } from 'vitest';
import { fontFor } from './fonts.ts';
import { inVisualOrder, runsOf } from './runs.ts';

test.each([
  ['Ana Pop', ['Ana', ' ', 'Pop']],
  ['محمد الأحمد', ['الأحمد', ' ', 'محمد']],
  ['Dr דוד לוי', ['Dr', ' ', 'לוי', ' ', 'דוד']],
  ['דוד (12) Levi', ['Levi', ' ', '(', '1', '2', ')', ' ', 'דוד']],
])('%s stands in this order from left to right', (text, order) => {
  expect(inVisualOrder(runsOf(text)).map((run) => run.text)).toEqual(order);
});

// oxfmt-ignore
test.each([
  'Ștefan', 'Yıldız', 'Nguyễn', 'Ґалина', 'Ελένη', '王伟', '陳靜', 'さくら', '김민준', 'محمد', 'ہمایوں',
  'דוד', 'प्रिया', 'সুমিত', 'முருகன்', 'శ్రీనివాస్', 'สมชาย', 'ተስፋዬ', 'ნინო', 'Արամ',
])('a font has every character of %s, in both weights', (name) => {
  expect([fontFor(name), fontFor(name, true)]).toEqual([expect.any(String), expect.any(String)]);
});
