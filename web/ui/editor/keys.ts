import {
  baseKeymap,
  chainCommands,
  exitCode,
  newlineInCode,
  toggleMark,
} from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import {
  InputRule,
  inputRules,
  textblockTypeInputRule,
  undoInputRule,
  wrappingInputRule,
} from 'prosemirror-inputrules';
import { keymap } from 'prosemirror-keymap';
import type { MarkType } from 'prosemirror-model';
import { liftListItem, sinkListItem, splitListItem } from 'prosemirror-schema-list';
import { type Command, type Plugin, TextSelection } from 'prosemirror-state';
import { goToNextCell } from 'prosemirror-tables';
import { enclosing, insertBreak, toggleCode, toggleList, toggleQuote } from './commands.ts';
import { marks, nodes } from './schema.ts';

/** Enter in a table's last cell, or on an empty last line of code, goes on below it. */
const leaveBlock: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const isAtEmptyEnd =
    empty && $from.pos === $from.end() && $from.parent.textContent.endsWith('\n');
  const block =
    enclosing(state, nodes.table) ?? (isAtEmptyEnd ? enclosing(state, nodes.pre) : null);
  if (!block) return false;
  const end = block.at + block.node.nodeSize;
  const { tr } = state;
  if (state.doc.nodeAt(end)?.type !== nodes.paragraph) tr.insert(end, nodes.paragraph.create());
  tr.setSelection(TextSelection.create(tr.doc, end + 1));
  if (block.node.type === nodes.pre) tr.delete($from.pos - 1, $from.pos);
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** The pattern's first group is what stands between the marks. */
function markRule(pattern: RegExp, type: MarkType): InputRule {
  return new InputRule(
    pattern,
    (state, [, text = ''], start, end) =>
      state.tr
        .insertText(text, start, end)
        .addMark(start, start + text.length, type.create())
        .removeStoredMark(type),
    { inCodeMark: false },
  );
}

/** Those who know Markdown can go on typing it. Backspace takes a conversion back. */
const TYPED_MARKDOWN = [
  textblockTypeInputRule(/^(#{1,6}) $/, nodes.heading, ([, hashes = '']) => ({
    level: hashes.length,
  })),
  textblockTypeInputRule(/^```$/, nodes.pre),
  wrappingInputRule(/^> $/, nodes.blockquote),
  wrappingInputRule(/^[-+*] $/, nodes.ul),
  wrappingInputRule(/^1[.)] $/, nodes.ol),
  markRule(/(?<!\S)\*\*([^*\s\ufffc](?:[^*\n\ufffc]*[^*\s\ufffc])?)\*\*$/, marks.strong),
  markRule(/(?<!\S)[*_]([^*_\s\ufffc](?:[^*_\n\ufffc]*[^*_\s\ufffc])?)[*_]$/, marks.em),
  markRule(/(?<!\S)`([^`\n\ufffc]+)`$/, marks.code),
];

/** Tab moves between a table's cells, and otherwise leaves the editor, as it leaves any field. */
export function keyPlugins(askForLink: () => void): Plugin[] {
  return [
    inputRules({ rules: TYPED_MARKDOWN }),
    keymap({
      'Mod-b': toggleMark(marks.strong),
      'Mod-i': toggleMark(marks.em),
      'Mod-Shift-x': toggleMark(marks.s),
      'Mod-e': toggleCode,
      'Mod-k'() {
        askForLink();
        return true;
      },
      'Mod-Shift-7': toggleList(nodes.ol),
      'Mod-Shift-8': toggleList(nodes.ul),
      'Mod-Shift-9': toggleQuote,
      'Mod-]': sinkListItem(nodes.li),
      'Mod-[': liftListItem(nodes.li),
      'Mod-z': undo,
      'Mod-y': redo,
      'Mod-Shift-z': redo,
      Backspace: undoInputRule,
      Enter: chainCommands(goToNextCell(1), leaveBlock, newlineInCode, splitListItem(nodes.li)),
      'Shift-Enter': chainCommands(exitCode, insertBreak, goToNextCell(1), leaveBlock),
      Tab: goToNextCell(1),
      'Shift-Tab': goToNextCell(-1),
    }),
    keymap(baseKeymap),
  ];
}
