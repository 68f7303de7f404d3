import { EditorState } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { documentOf } from './from-markdown.ts';
import { literalSlice } from './pasted-text.ts';
import { markdownOf } from './to-markdown.ts';

/** The text that is read back from what is stored after a paste at the end of `before`. */
function pasted(text, before = '') {
  const { tr, doc } = EditorState.create({ doc: documentOf(before) });
  const end = doc.content.size - 1;
  const stored = documentOf(markdownOf(tr.replaceRange(end, end, literalSlice(text)).doc));
  return stored.textBetween(0, stored.content.size, '\n\n');
}

test.each([
  '[1]: Smith',
  '2*3*4 in __init__.py',
  '# one\n- two\n\n> `three` <b> &amp; \\*',
  'a | b\n--- | ---',
])('pasted text keeps every character: %j', (text) => {
  expect(pasted(text)).toBe(text);
});

test('pasted text continues its line, with its spaces and Windows line ends', () => {
  expect(pasted(' *b*\r\nc\r\n\r\nd', 'a')).toBe('a *b*\nc\n\nd');
});
