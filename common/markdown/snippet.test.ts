import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainTextOf } from './plain-text.ts';
import { snippetOf } from './snippet.ts';

test('plain text keeps the words and drops the addresses', () => {
  expect(
    plainTextOf('## Plan\n\n- **Read** [this](https://a.example)\n\n![A map](file:fil_1)'),
  ).toBe('Plan · Read this · A map');
});

test.each([
  ['We plan:\n\n1. A meeting\n1. A trip\n\nJoin us', 'We plan: 1. A meeting · 2. A trip · Join us'],
  ['7. Pack\n   - boots\n8. Leave', '7. Pack boots · 8. Leave'],
])('plain text keeps the numbers that a list shows: %j', (markdown, text) => {
  expect(plainTextOf(markdown)).toBe(text);
});

test('a snippet marks matches whatever their case and accents, far into a text', () => {
  const parts = snippetOf(
    `${'word '.repeat(100)}Știință și Yıldız ${'more '.repeat(100)}`,
    'STIINTA yildiz',
  );
  expect(parts.filter(({ isMatch }) => isMatch).map(({ text }) => text)).toEqual([
    'Știință',
    'Yıldız',
  ]);
  expect(parts[0].text).toMatch(/^…word /);
  expect(parts.at(-1).text).toMatch(/ more…$/);
  expect(snippetOf('second '.repeat(40), '')[0].text).toMatch(/ second…$/);
});

test('a snippet is always a short, whole stretch of the text', () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(texts, fc.nat(400), (text, from) => {
      const search = Array.from(text)
        .slice(from, from + 2)
        .join('');
      const shown = snippetOf(text, search)
        .map((part) => part.text)
        .join('');
      expect(shown.length).toBeLessThanOrEqual(203);
      expect(shown).not.toMatch(/\p{Cs}/u);
      expect(plainTextOf(text)).toContain(shown.replace(/^…|…$/g, ''));
    }),
    { seed: 4 },
  );
});
