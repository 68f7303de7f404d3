import { expect, test } from 'vitest';
import { markdownText } from '#domain/platform/fields.ts';
import { validate } from '#domain/platform/validation.ts';
import { parsePlainText } from './links.ts';
import { charactersOf } from './nodes.ts';
import { parseMarkdown } from './parse.ts';
import { plainTextOf } from './plain-text.ts';

const outline = (nodes) =>
  nodes
    .map((node) =>
      typeof node === 'string'
        ? node
        : `${node.tag}${node.address ? `@${node.address}` : ''}(${outline(node.children)})`,
    )
    .join('');
const depthOf = (nodes) =>
  nodes.reduce((most, node) => Math.max(most, node.children ? 1 + depthOf(node.children) : 0), 0);
const codeOf = (text) => validate(markdownText(20_000), text).problems?.[0].code;

test.each([
  ['Bring boots\nBring a coat', 'p(Bring bootsbr()Bring a coat)'],
  [
    'at https://meet.example/river__lab__2?pin=41.',
    'p(at a@https://meet.example/river__lab__2?pin=41(https://meet.example/river__lab__2?pin=41).)',
  ],
  [
    'www.uni.example/a, ana@uni.eu, notes.md',
    'p(a@http://www.uni.example/a(www.uni.example/a), a@mailto:ana@uni.eu(ana@uni.eu), notes.md)',
  ],
  ['| a | b |\n|---|--:|\n| 1 | 2 |', 'table(thead(tr(th(a)th(b)))tbody(tr(td(1)td(2))))'],
  ['*a* **b** ~~c~~ `<d>`', 'p(em(a) strong(b) s(c) code(<d>))'],
  ['- a\n  - b', 'ul(li(aul(li(b))))'],
  ['> a\n\n---\n\n    b', 'blockquote(p(a))hr()pre(code(b))'],
  ['[a] ![b *c*](file:d)\n\n[a]: /first', 'p(a@/first(a) img@file:d(b c))'],
  ['<script>a</script> \\* &amp;', 'p(<script>a</script> * &)'],
  ['- '.repeat(9_999), 'hr()'],
])('parses text %#', (text, expected) => {
  expect(outline(parseMarkdown(text))).toBe(expected);
});

test('plain text gets its lines and links, and no formatting', () => {
  expect(outline(parsePlainText('**Join**\nhttps://meet.example/a_b_c now'))).toBe(
    '**Join**br()a@https://meet.example/a_b_c(https://meet.example/a_b_c) now',
  );
});

test('an excerpt shows a table’s words', () => {
  expect(plainTextOf('Plan\n\n| Time | Session |\n|---|---|\n| 09:00 | Sampling |')).toBe(
    'Plan Time Session · 09:00 Sampling',
  );
});

const staircase = (steps) =>
  Array.from({ length: steps }, (_, step) => `${'  '.repeat(step)}- a`).join('\n');

test.each([
  ['NESTED_TOO_DEEPLY', '>'.repeat(4_990)],
  ['NESTED_TOO_DEEPLY', `${'- '.repeat(9_999)}a`],
  ['NESTED_TOO_DEEPLY', `${'> 1. '.repeat(11)}a`],
  ['NESTED_TOO_DEEPLY', staircase(21)],
  ['TOO_MANY_TABLE_CELLS', `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'a\n'.repeat(250)}b`],
])('%s refuses text %#, which shows whole as plain text if it was stored', (code, text) => {
  expect(codeOf(text)).toBe(code);
  const nodes = parseMarkdown(text);
  expect(depthOf(nodes)).toBeLessThanOrEqual(2);
  expect(charactersOf(nodes)).toBe(text.replaceAll('\n', ''));
});

test('nesting up to the limit is kept', () => {
  expect(codeOf(staircase(20))).toBeUndefined();
  expect(outline(parseMarkdown(staircase(20))).match(/li\(a/g)).toHaveLength(20);
});

test.each([
  `${'*'.repeat(9_000)}a${'*'.repeat(9_000)}`,
  `${'*a '.repeat(3_000)}b${' a*'.repeat(3_000)}`,
  `${'!['.repeat(2_000)}a${'](b)'.repeat(2_000)}`,
])('marks within a line never make a deep tree (%#)', (text) => {
  expect(depthOf(parseMarkdown(text))).toBeLessThanOrEqual(22);
});
