import { Alert, Box, LinearProgress, Stack, TextField, useForkRef } from '@mui/material';
import { type ComponentType, type ReactNode, use, useDeferredValue, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { upload } from '#web/platform/commands/upload.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';
import { Markdown } from '../Markdown.tsx';
import type { Pictures } from '../TextNodes.tsx';
import { Uploads } from './Form.tsx';
import { keepUpload, keptUploads } from './kept-uploads.ts';
import { type Editing, insert } from './markdown-edits.ts';
import { MarkdownToolbar, SHORTCUTS } from './MarkdownToolbar.tsx';
import { type FieldProps, useField } from './useField.ts';

export interface SuggestionsProps {
  beforeCaret: string;
  onEdit: (editing: Editing) => void;
}

interface MarkdownInputProps extends FieldProps {
  rows?: number;
  /** Makes its uploads private. These are the pictures that the text already has. */
  privateImages?: Pictures;
  /** Shown under the box, to complete what stands before the caret. */
  Suggestions?: ComponentType<SuggestionsProps>;
}

/** A box for Markdown, with a toolbar, a preview, and pictures that are picked or pasted. */
export function MarkdownInput({
  rows = 4,
  privateImages,
  Suggestions,
  ...props
}: MarkdownInputProps): ReactNode {
  const { t } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<string | null>({
    hint: t('form.markdownHint'),
    ...props,
  });
  const uploads = use(Uploads);
  const box = useRef<HTMLTextAreaElement>(null);
  const refs = useForkRef(box, inputRef);
  const [caret, setCaret] = useState(0);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const [sending, setSending] = useState<{ percent?: number; refusal?: string }>({});
  const text = value ?? '';
  const previewed = useDeferredValue(text);

  function edit(editing: Editing): void {
    const area = box.current;
    if (!area) return;
    const { range, replacement, selection } = editing({
      text: area.value,
      start: area.selectionStart,
      end: area.selectionEnd,
    });
    area.focus();
    area.setRangeText(replacement, ...range);
    area.setSelectionRange(...selection);
    setValue(area.value);
    setCaret(selection[1]);
  }

  async function addImage(file: File): Promise<void> {
    uploads.add(1);
    try {
      const image = await upload(file, privateImages ? 'PrivateImage' : 'Image', (percent) =>
        setSending({ percent }),
      );
      if (privateImages) keepUpload(image);
      const description = file.name.replace(/\.\w+$/, '').replace(/[[\]\\`]/g, ' ');
      edit(insert(`![${description}](file:${image.fileId})`));
      setSending({});
    } catch (error) {
      setSending({ refusal: translateProblem(problemOf(error), props.label) });
    }
    uploads.add(-1);
  }

  return (
    <Stack spacing={1}>
      <MarkdownToolbar
        isPreviewing={isPreviewing}
        onEdit={edit}
        onImage={(file) => void addImage(file)}
        onPreview={() => setIsPreviewing(!isPreviewing)}
      />
      <TextField
        {...shown}
        inputRef={refs}
        multiline
        minRows={rows}
        maxRows={24}
        value={text}
        onChange={({ target }) => {
          setValue(target.value);
          setCaret(target.selectionEnd ?? 0);
        }}
        onSelect={() => setCaret(box.current?.selectionEnd ?? 0)}
        onKeyDown={(event) => {
          const editing = (event.ctrlKey || event.metaKey) && !event.altKey && SHORTCUTS[event.key];
          if (!editing) return;
          event.preventDefault();
          edit(editing);
        }}
        onPaste={({ clipboardData }) => {
          // Word processors put a picture of copied text beside the text itself.
          const file = clipboardData.types.includes('text/plain')
            ? undefined
            : clipboardData.files[0];
          if (file) void addImage(file);
        }}
      />
      {Suggestions && <Suggestions beforeCaret={text.slice(0, caret)} onEdit={edit} />}
      {sending.percent !== undefined && (
        <LinearProgress
          aria-label={t('editor.image')}
          variant="determinate"
          value={sending.percent}
        />
      )}
      {sending.refusal && <Alert severity="error">{sending.refusal}</Alert>}
      {isPreviewing && (
        <Box
          component="section"
          aria-label={t('editor.preview')}
          sx={{ p: 2, borderRadius: 1, bgcolor: 'action.hover' }}
        >
          <Markdown images={[...(privateImages ?? []), ...keptUploads()]}>
            {previewed || t('editor.nothingYet')}
          </Markdown>
        </Box>
      )}
    </Stack>
  );
}
