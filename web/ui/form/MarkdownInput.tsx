import { Box, Button, FormHelperText, Stack, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense, use, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { localStore } from '#web/platform/storage.ts';
import type { WritingProps } from '../editor/props.ts';
import { Uploads } from './Form.tsx';
import { SourceBox } from './SourceBox.tsx';
import { type FieldProps, useField } from './useField.ts';

const PREFERS_SOURCE = 'prefersSource';

const RichEditor = lazy(() =>
  import('../editor/RichEditor.tsx').then(
    (editor) => ({ default: editor.RichEditor }),
    () => ({ default: SourceBox }),
  ),
);

interface MarkdownInputProps extends FieldProps, Pick<WritingProps, 'privateImages' | 'mentions'> {
  rows?: number;
}

/** A field of rich text, whose value is Markdown. */
export function MarkdownInput({
  rows = 4,
  privateImages,
  mentions,
  ...props
}: MarkdownInputProps): ReactNode {
  const { t } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  const { running } = use(Uploads);
  const [labelId, helperId] = [useId(), useId()];
  const [showsSource, setShowsSource] = useState(
    () => localStore.getItem(PREFERS_SOURCE) === 'true',
  );
  const Input = showsSource ? SourceBox : RichEditor;

  function toggle(): void {
    localStore.setItem(PREFERS_SOURCE, String(!showsSource));
    setShowsSource(!showsSource);
  }

  return (
    <Stack spacing={0.75}>
      <Typography
        id={labelId}
        variant="body2"
        color={shown.error ? 'error' : 'textSecondary'}
        sx={{ fontWeight: 600 }}
      >
        {shown.label}
        {shown.required && <span aria-hidden> *</span>}
      </Typography>
      <Suspense
        fallback={
          <Box
            aria-busy
            sx={{ height: `${rows * 1.6 + 4.6}rem`, borderRadius: 1, bgcolor: 'action.hover' }}
          />
        }
      >
        <Input
          {...shown}
          {...{ labelId, helperId, rows, inputRef, privateImages, mentions }}
          value={value ?? ''}
          onChange={setValue}
        />
      </Suspense>
      <Stack
        direction="row"
        spacing={1}
        sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}
      >
        <FormHelperText id={helperId} error={shown.error} sx={{ mt: 0 }}>
          {shown.helperText}
        </FormHelperText>
        {/* A picture that is on its way needs the editor to arrive in. */}
        <Button
          size="small"
          color="inherit"
          disabled={running > 0}
          onClick={toggle}
          sx={{ flex: 'none', fontWeight: 500, color: 'text.secondary' }}
        >
          {t(showsSource ? 'editor.showFormatted' : 'editor.showSource')}
        </Button>
      </Stack>
    </Stack>
  );
}
