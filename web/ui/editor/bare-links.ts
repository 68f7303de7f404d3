import type { Node } from 'prosemirror-model';
import { Plugin, type Transaction } from 'prosemirror-state';
import { bareLinks } from '#common/markdown/links.ts';
import { marks } from './schema.ts';

const isBare = (node: Node): boolean => marks.link.isInSet(node.marks)?.attrs.isBare === true;

function relink(tr: Transaction, line: Node, start: number): void {
  let searched = '';
  line.forEach((node, offset) => {
    if (isBare(node)) tr.removeMark(start + offset, start + offset + node.nodeSize, marks.link);
    const isTaken =
      marks.code.isInSet(node.marks) || (marks.link.isInSet(node.marks) && !isBare(node));
    searched += node.text && !isTaken ? node.text : ' '.repeat(node.nodeSize);
  });
  for (const { index, lastIndex, url } of bareLinks.match(searched) ?? [])
    tr.addMark(start + index, start + lastIndex, marks.link.create({ address: url, isBare: true }));
}

/** Makes a link of each address in the lines that were typed in, by the rule that readers' pages follow. */
export const bareLinking = new Plugin({
  appendTransaction(_, { doc: before }, { doc, tr, storedMarks }) {
    const from = before.content.findDiffStart(doc.content);
    // A link that has just been taken off an address must not come straight back.
    if (from === null || before.textContent === doc.textContent) return null;
    const to = Math.max(from, before.content.findDiffEnd(doc.content)?.b ?? from);
    doc.nodesBetween(from, to, (node, at) => {
      if (node.isTextblock && !node.type.spec.code) relink(tr, node, at + 1);
      return !node.isTextblock;
    });
    return tr.doc.eq(doc) ? null : tr.setStoredMarks(storedMarks);
  },
});
