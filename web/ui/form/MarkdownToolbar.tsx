import CodeIcon from '@mui/icons-material/Code';
import BoldIcon from '@mui/icons-material/FormatBold';
import ItalicIcon from '@mui/icons-material/FormatItalic';
import BulletsIcon from '@mui/icons-material/FormatListBulleted';
import NumbersIcon from '@mui/icons-material/FormatListNumbered';
import QuoteIcon from '@mui/icons-material/FormatQuote';
import ImageIcon from '@mui/icons-material/ImageOutlined';
import LinkIcon from '@mui/icons-material/Link';
import HeadingIcon from '@mui/icons-material/Title';
import PreviewIcon from '@mui/icons-material/VisibilityOutlined';
import { IconButton, Stack } from '@mui/material';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { IMAGE_TYPES } from './FileInput.tsx';
import { type Editing, link, prefixLines, wrap } from './markdown-edits.ts';

/** With Ctrl or ⌘. */
export const SHORTCUTS: Record<string, Editing | undefined> = { b: wrap('**'), i: wrap('_') };

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

interface MarkdownToolbarProps {
  isPreviewing: boolean;
  onEdit: (editing: Editing) => void;
  onImage: (file: File) => void;
  onPreview: () => void;
}

export function MarkdownToolbar({
  isPreviewing,
  onEdit,
  onImage,
  onPreview,
}: MarkdownToolbarProps): ReactNode {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);
  const tools = [
    ['bold', BoldIcon, wrap('**')],
    ['italic', ItalicIcon, wrap('_')],
    ['heading', HeadingIcon, prefixLines('## ')],
    ['bullets', BulletsIcon, prefixLines('- ')],
    ['numbers', NumbersIcon, prefixLines('1. ')],
    ['quote', QuoteIcon, prefixLines('> ')],
    ['code', CodeIcon, wrap('`')],
    ['link', LinkIcon, link(t('editor.linkText'))],
  ] as const;

  return (
    <Stack
      role="toolbar"
      aria-label={t('editor.toolbar')}
      direction="row"
      onKeyDown={moveFocus}
      sx={{ flexWrap: 'wrap', '& button': { p: { xs: 0.5, sm: 0.75 } } }}
    >
      {tools.map(([name, Icon, editing], index) => (
        <IconButton
          key={name}
          size="small"
          tabIndex={index === 0 ? 0 : -1}
          title={t(`editor.${name}`)}
          onClick={() => onEdit(editing)}
        >
          <Icon fontSize="small" />
        </IconButton>
      ))}
      <IconButton
        size="small"
        tabIndex={-1}
        title={t('editor.image')}
        onClick={() => picker.current?.click()}
      >
        <ImageIcon fontSize="small" />
      </IconButton>
      <IconButton
        size="small"
        tabIndex={-1}
        title={t('editor.preview')}
        aria-pressed={isPreviewing}
        color={isPreviewing ? 'primary' : 'default'}
        onClick={onPreview}
        sx={{ ml: 'auto' }}
      >
        <PreviewIcon fontSize="small" />
      </IconButton>
      <input
        hidden
        ref={picker}
        type="file"
        accept={IMAGE_TYPES}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onImage(file);
          target.value = '';
        }}
      />
    </Stack>
  );
}
