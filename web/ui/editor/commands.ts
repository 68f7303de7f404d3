import { lift, setBlockType, toggleMark, wrapIn } from 'prosemirror-commands';
import type { MarkType, Node, NodeType } from 'prosemirror-model';
import { liftListItem, wrapInList } from 'prosemirror-schema-list';
import { type Command, type EditorState, NodeSelection, TextSelection } from 'prosemirror-state';
import { marks, nodes, schema, textIn } from './schema.ts';

export function hasMark({ selection, storedMarks, doc }: EditorState, type: MarkType): boolean {
  const { empty, $from, from, to } = selection;
  return empty ? !!type.isInSet(storedMarks ?? $from.marks()) : doc.rangeHasMark(from, to, type);
}

/** The innermost node of some types that holds the selection, and its position. */
export function enclosing(
  { selection: { $from } }: EditorState,
  ...types: NodeType[]
): { node: Node; at: number } | null {
  for (let depth = $from.depth; depth > 0; depth -= 1)
    if (types.includes($from.node(depth).type))
      return { node: $from.node(depth), at: $from.before(depth) };
  return null;
}

/** A table's cell holds one line. */
export const outsideTables =
  (command: Command): Command =>
  (state, ...rest) =>
    !enclosing(state, nodes.table) && command(state, ...rest);

export const toggleBlock =
  (type: NodeType): Command =>
  (state, dispatch) =>
    setBlockType(enclosing(state, type) ? nodes.paragraph : type)(state, dispatch);

export const toggleQuote: Command = (state, dispatch) =>
  (enclosing(state, nodes.blockquote) ? lift : wrapIn(nodes.blockquote))(state, dispatch);

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = enclosing(state, nodes.ul, nodes.ol);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.li)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.at, type));
    return true;
  };

/** Several lines become a block of code. */
export const toggleCode: Command = (state, dispatch) => {
  const { $from, $to } = state.selection;
  const isBlock = enclosing(state, nodes.pre) || ($from.depth > 0 && !$from.sameParent($to));
  return (isBlock ? toggleBlock(nodes.pre) : toggleMark(marks.code))(state, dispatch);
};

export const insertBreak: Command = outsideTables((state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(nodes.br.create()).scrollIntoView());
  return true;
});

export const insertTable: Command = outsideTables((state, dispatch) => {
  const row = (cell: NodeType): Node =>
    nodes.table_row.create(
      null,
      [1, 2, 3].map(() => cell.create(null, nodes.paragraph.create())),
    );
  const table = nodes.table.create(
    null,
    [nodes.table_header, nodes.table_cell, nodes.table_cell].map(row),
  );
  const { $to } = state.selection;
  const isOnEmptyLine = $to.parent.type === nodes.paragraph && $to.parent.content.size === 0;
  const at = $to.depth === 0 ? $to.pos : isOnEmptyLine ? $to.before() : $to.after();
  const tr = state.tr.insert(at, isOnEmptyLine ? table : [table, nodes.paragraph.create()]);
  dispatch?.(tr.setSelection(TextSelection.near(tr.doc.resolve(at + 1))).scrollIntoView());
  return true;
});

export function selectedPicture({ selection }: EditorState): Node | null {
  return selection instanceof NodeSelection && selection.node.type === nodes.img
    ? selection.node
    : null;
}

export const describePicture =
  (text: string): Command =>
  (state, dispatch) => {
    dispatch?.(state.tr.setNodeAttribute(state.selection.from, 'text', text));
    return true;
  };

/** The selection, or else the link that the caret is in. */
export function linkAt({ selection, doc }: EditorState): {
  from: number;
  to: number;
  address: string;
} {
  const { $from, from, to, empty } = selection;
  const mark =
    marks.link.isInSet(doc.nodeAt(from)?.marks ?? []) ?? marks.link.isInSet($from.marks());
  const link = { from, to, address: mark ? textIn(mark.attrs, 'address') : '' };
  if (!empty || !mark) return link;
  const isLinked = (at: number): boolean => mark.isInSet(doc.nodeAt(at)?.marks ?? []);
  while (link.from > $from.start() && isLinked(link.from - 1)) link.from -= 1;
  while (link.to < $from.end() && isLinked(link.to)) link.to += 1;
  return link;
}

/** What was typed as a link's address, with the scheme that people leave out. */
export function completedAddress(typed: string): string {
  if (/^([a-z][a-z\d+-]*:|[/#])/i.test(typed)) return typed;
  return /^[^/@]+@/.test(typed) ? `mailto:${typed}` : `https://${typed}`;
}

/** An empty address takes the link away. */
export const setLink =
  (typed: string): Command =>
  (state, dispatch) => {
    const { from, to } = linkAt(state);
    const tr = state.tr.removeMark(from, to, marks.link);
    const mark = marks.link.create({ address: completedAddress(typed) });
    if (typed && from === to) tr.insert(from, schema.text(typed, [mark]));
    else if (typed) tr.addMark(from, to, mark);
    dispatch?.(tr);
    return true;
  };

export function textBeforeCaret({ selection: { $from, empty } }: EditorState): string {
  const { parent, parentOffset } = $from;
  return empty && parent.isTextblock && !parent.type.spec.code
    ? parent.textBetween(0, parentOffset)
    : '';
}

export const insertMention =
  (attrs: { address: string; text: string }, replacing: number): Command =>
  (state, dispatch) => {
    const { to } = state.selection;
    dispatch?.(
      state.tr.replaceWith(to - replacing, to, [nodes.mention.create(attrs), schema.text(' ')]),
    );
    return true;
  };
