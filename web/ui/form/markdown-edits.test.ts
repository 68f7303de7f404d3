import { expect, test } from 'vitest';
import { insert, link, prefixLines, wrap } from './markdown-edits.ts';

/** The selection lies between ‹ and ›, before and after. */
function edited(editing, marked) {
  const [start, end] = [marked.indexOf('‹'), marked.indexOf('›') - 1];
  const text = marked.replace(/[‹›]/g, '');
  const {
    range,
    replacement,
    selection: [from, to],
  } = editing({ text, start, end });
  const result = text.slice(0, range[0]) + replacement + text.slice(range[1]);
  return `${result.slice(0, from)}‹${result.slice(from, to)}›${result.slice(to)}`;
}

test.each([
  [wrap('**'), 'a ‹word ›b', 'a **‹word›** b'],
  [wrap('**'), 'a **‹word›** b', 'a ‹word› b'],
  [prefixLines('- '), 'x\no‹ne\ntwo›', 'x\n- one\n- two‹›'],
  [prefixLines('- '), '‹- one›', 'one‹›'],
  [link('text'), 'see ‹this›', 'see [this](‹https://›)'],
  [insert('Ana', 2), 'hi @a‹›!', 'hi Ana‹›!'],
])('edit %#', (editing, before, after) => {
  expect(edited(editing, before)).toBe(after);
});
