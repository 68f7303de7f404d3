import CodeIcon from '@mui/icons-material/Code';
import BoldIcon from '@mui/icons-material/FormatBold';
import OutdentIcon from '@mui/icons-material/FormatIndentDecrease';
import IndentIcon from '@mui/icons-material/FormatIndentIncrease';
import ItalicIcon from '@mui/icons-material/FormatItalic';
import BulletsIcon from '@mui/icons-material/FormatListBulleted';
import NumbersIcon from '@mui/icons-material/FormatListNumbered';
import QuoteIcon from '@mui/icons-material/FormatQuote';
import ImageIcon from '@mui/icons-material/ImageOutlined';
import LinkIcon from '@mui/icons-material/Link';
import StrikeIcon from '@mui/icons-material/StrikethroughS';
import TableIcon from '@mui/icons-material/TableChartOutlined';
import HeadingIcon from '@mui/icons-material/Title';
import UndoIcon from '@mui/icons-material/Undo';
import { Button, IconButton, Stack } from '@mui/material';
import { toggleMark } from 'prosemirror-commands';
import { undo } from 'prosemirror-history';
import { liftListItem, sinkListItem } from 'prosemirror-schema-list';
import type { Command, EditorState } from 'prosemirror-state';
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
} from 'prosemirror-tables';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IMAGE_TYPES } from '../form/FileInput.tsx';
import { FilePicker } from '../form/FilePicker.tsx';
import {
  enclosing,
  hasMark,
  insertTable,
  selectedPicture,
  toggleBlock,
  toggleCode,
  toggleList,
  toggleQuote,
} from './commands.ts';
import { marks, nodes } from './schema.ts';

const TABLE_TOOLS = [
  ['addRow', addRowAfter],
  ['addColumn', addColumnAfter],
  ['deleteRow', deleteRow],
  ['deleteColumn', deleteColumn],
  ['deleteTable', deleteTable],
] as const;

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

const STYLE = {
  flexWrap: 'wrap',
  p: 0.5,
  borderBottom: 1,
  borderColor: 'divider',
  '& .MuiIconButton-root': { p: 1, borderRadius: 0.75 },
  '& [aria-pressed=true]': { color: 'primary.main', bgcolor: 'action.selected' },
};

interface ToolbarProps {
  state: EditorState;
  run: (command: Command) => void;
  onLink: () => void;
  onPictures: (files: File[]) => void;
  onDescribe: () => void;
}

export function Toolbar({ state, run, onLink, onPictures, onDescribe }: ToolbarProps): ReactNode {
  const { t } = useTranslation();
  const [picker, setPicker] = useState<HTMLInputElement | null>(null);
  const list = enclosing(state, nodes.ul, nodes.ol)?.node.type;
  const does = (command: Command) => (): void => run(command);
  const tools = [
    ['bold', BoldIcon, does(toggleMark(marks.strong)), hasMark(state, marks.strong)],
    ['italic', ItalicIcon, does(toggleMark(marks.em)), hasMark(state, marks.em)],
    ['strike', StrikeIcon, does(toggleMark(marks.s)), hasMark(state, marks.s)],
    ['heading', HeadingIcon, does(toggleBlock(nodes.heading)), !!enclosing(state, nodes.heading)],
    ['bullets', BulletsIcon, does(toggleList(nodes.ul)), list === nodes.ul],
    ['numbers', NumbersIcon, does(toggleList(nodes.ol)), list === nodes.ol],
    ['quote', QuoteIcon, does(toggleQuote), !!enclosing(state, nodes.blockquote)],
    [
      'code',
      CodeIcon,
      does(toggleCode),
      hasMark(state, marks.code) || !!enclosing(state, nodes.pre),
    ],
    ['link', LinkIcon, onLink, undefined],
    ['image', ImageIcon, () => picker?.click(), undefined],
    ['table', TableIcon, does(insertTable), undefined],
    ['undo', UndoIcon, does(undo), undefined],
  ] as const;
  const listTools = [
    ['indent', IndentIcon, does(sinkListItem(nodes.li)), undefined],
    ['outdent', OutdentIcon, does(liftListItem(nodes.li)), undefined],
  ] as const;

  return (
    <Stack
      role="toolbar"
      aria-label={t('editor.toolbar')}
      direction="row"
      onKeyDown={moveFocus}
      // The text keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      sx={STYLE}
    >
      {[...tools, ...(list ? listTools : [])].map(([name, Icon, onClick, isOn], index) => (
        <IconButton
          key={name}
          size="small"
          tabIndex={index === 0 ? 0 : -1}
          title={t(`editor.${name}`)}
          aria-pressed={isOn}
          onClick={onClick}
        >
          <Icon fontSize="small" />
        </IconButton>
      ))}
      {enclosing(state, nodes.table) &&
        TABLE_TOOLS.map(([name, command]) => (
          <Button key={name} size="small" tabIndex={-1} onClick={does(command)}>
            {t(`editor.${name}`)}
          </Button>
        ))}
      {selectedPicture(state) && (
        <Button size="small" tabIndex={-1} onClick={onDescribe}>
          {t('editor.describe')}
        </Button>
      )}
      <FilePicker ref={setPicker} accept={IMAGE_TYPES} multiple onPick={onPictures} />
    </Stack>
  );
}
