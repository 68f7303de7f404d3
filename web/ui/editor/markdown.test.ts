import fc from 'fast-check';
import { EditorState } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { parseMarkdown } from '#common/markdown/parse.ts';
import { bareLinking } from './bare-links.ts';
import { documentOf } from './from-markdown.ts';
import { marks, nodes, schema } from './schema.ts';
import { markdownOf } from './to-markdown.ts';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 21),
  numRuns: 1_500 * Number(process.env.FUZZ_FACTOR ?? 1),
};
const WITHIN_A_LINE = new Set(['a', 'img', 'em', 'strong', 's', 'code', 'br']);

/** Each character with its look. It shares no code with the editor, whose judge it is. */
function charactersIn(node, look = []) {
  if (typeof node === 'string')
    return Array.from(node, (each) =>
      /\s/.test(each) ? ' ' : `${each}<${[...new Set<string>(look)].toSorted().join()}>`,
    );
  if (node.tag === 'br') return ['\n'];
  // Of a link within a link, a click follows the inner one.
  const outer = look.filter((each) => node.tag !== 'a' || !each.startsWith('a'));
  const inner = node.children.flatMap((child) =>
    charactersIn(child, [...outer, `${node.tag}${node.address ?? ''}`]),
  );
  return node.tag === 'img' ? [`picture ${node.address}`, ...inner] : inner;
}

/** What a reader gets, apart from how far a list's items stand from each other. */
function meaningOf(children) {
  const meaning = [];
  let line = [];
  const endLine = () => {
    const text = line
      .join('')
      .replace(/ +/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .trim();
    if (text) meaning.push(text);
    line = [];
  };
  for (const node of children) {
    if (typeof node === 'string' || WITHIN_A_LINE.has(node.tag)) line.push(...charactersIn(node));
    else {
      endLine();
      const { tag, start = 1, align, language } = node;
      if (tag === 'p') meaning.push(...meaningOf(node.children));
      else
        meaning.push({
          tag,
          start,
          align,
          language,
          inside: tag === 'pre' ? node.children : meaningOf(node.children),
        });
    }
  }
  endLine();
  return meaning;
}

const [FILE, USER] = [`file:fil_${'1'.repeat(32)}`, `user:usr_${'2'.repeat(32)}`];
// oxfmt-ignore
const scrap = fc.constantFrom(
  'word', 'ș', '😀', '1', '12.', ' ', ' ', ' ', '  ', '\t', '\u00a0', '*', '**', '_', '__', '~~', '~', '`', '``', '\\', '\\*', '\\#',
  '#', '-', '--', '+', '=', '>', '|', '\\|', '!', '.', ',', ':', '(', ')', '[', ']', '<b>', '&', '&amp;', '&#42;', '&#32;', '"',
  'https://a.example/x_y_z?q=1&b=%C8%99', 'www.a.example', 'ana@a.example', 'https\\://not.example', '<https://b.example>',
  `![a *map*](${FILE})`, '![](https://c.example/p.png)', `[@Ana \\[P\\]](${USER})`, '[x]', '\n', '\\\n',
);
const inline = fc.letrec((tie) => ({
  text: fc
    .array(fc.oneof({ maxDepth: 3, depthIdentifier: 'text' }, scrap, scrap, tie('wrapped')), {
      minLength: 1,
      maxLength: 5,
    })
    .map((parts) => parts.join('')),
  wrapped: fc
    .tuple(
      fc.constantFrom(
        '**%**',
        '*%*',
        '_%_',
        '~~%~~',
        '`%`',
        '***%***',
        '[%](https://d.example/a\\)b)',
        '[%](<a b>)',
      ),
      tie('text'),
    )
    .map(([frame, text]) => frame.replace('%', () => text)),
})).text;

const within = (first, rest) => (text) => first + text.replaceAll('\n', `\n${rest}`);
const markdown = fc.letrec((tie) => ({
  blocks: fc
    .array(fc.tuple(tie('block'), fc.constantFrom('\n', '\n\n', '\n\n')), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => parts.flat().join('').trimEnd()),
  block: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'block' },
    inline,
    fc
      .tuple(
        fc.constantFrom(
          '# %',
          '### %',
          '%\n===',
          '%\n---',
          '```js\n%\n```',
          '~~~\n%\n~~~',
          '    %',
          '- %\n- b\n  - c',
          '-',
          '***',
          '[x]: /x',
        ),
        inline,
      )
      .map(([frame, text]) => frame.replace('%', () => text)),
    fc
      .tuple(inline, inline, inline)
      .map(([a, b, c]) => `| a | ${a} | c |\n|:-:|--:|---|\n| ${b} | ${c} |`),
    tie('blocks').map(within('> ', '> ')),
    fc
      .tuple(fc.constantFrom('- ', '* ', '1. ', '7) ', '0. '), tie('blocks'))
      .map(([mark, text]) => within(mark, ' '.repeat(mark.length))(text)),
  ),
})).blocks;

test('any text in our Markdown means the same after the editor has written it', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const doc = documentOf(text);
      doc.check();
      expect(meaningOf(parseMarkdown(markdownOf(doc)))).toEqual(meaningOf(parseMarkdown(text)));
    }),
    RUNS,
  );
});

test('whatever is typed and formatted is what readers get', () => {
  const looks = fc.subarray(['strong', 'em', 's', 'code']);
  const typed = fc.array(
    fc.tuple(
      scrap.filter((each) => !each.includes('\n')),
      looks,
    ),
    { minLength: 1, maxLength: 8 },
  );
  fc.assert(
    fc.property(typed, (stretches) => {
      const texts = stretches.map(([text, tags]) =>
        schema.text(
          text,
          tags.map((tag) => marks[tag].create()),
        ),
      );
      const seen = stretches.map(([text, tags]) =>
        tags.reduce((inner, tag) => ({ tag, children: [inner] }), text),
      );
      const written = markdownOf(nodes.doc.create(null, nodes.paragraph.create(null, texts)));
      expect(meaningOf(parseMarkdown(written))).toEqual(meaningOf(seen));
    }),
    RUNS,
  );
});

test.each([
  'Bring **boots** and a snake_case coat, 3 > 2.\nJoin at https://meet.example/river__lab__2?pin=41 or the *north* [gate](https://map.example).',
  '## Plan\n\n1. One\n2. Two\n   - Inner\n\n> Said so\n\n```js\nlet a;\n```',
  '| Time | Session |\n| :-: | --- |\n| 09:00 | Sampling |',
  `Hello [@Ana Pop](${USER}), see ![the map](${FILE})\n\n\\# 1\n\n1\\. May`,
])('an ordinary text is written as a person would write it: %j', (text) => {
  expect(markdownOf(documentOf(text))).toBe(text);
});

test('an address becomes a link as it is typed, and follows its text', () => {
  let state = EditorState.create({ doc: documentOf(''), plugins: [bareLinking] });
  for (const letter of 'See www.a.example/b, ok') state = state.apply(state.tr.insertText(letter));
  const links = state.doc.firstChild.children.filter((node) => node.marks.length > 0);
  expect(links.map((node) => [node.text, node.marks[0].attrs.address])).toEqual([
    ['www.a.example/b', 'http://www.a.example/b'],
  ]);
  expect(markdownOf(state.doc)).toBe('See www.a.example/b, ok');
});
