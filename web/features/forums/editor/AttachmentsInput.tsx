import AttachIcon from '@mui/icons-material/AttachFile';
import CloseIcon from '@mui/icons-material/Close';
import { Alert, Button, FormHelperText, IconButton, Stack, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';
import { signedInId } from '#web/platform/session/tokens.ts';
import { findUnsent, keepUnsent } from '#web/platform/session/unsent.ts';
import { ACCEPTED } from '#web/ui/form/FileInput.tsx';
import { FilePicker } from '#web/ui/form/FilePicker.tsx';
import { useField, wordless } from '#web/ui/form/useField.ts';
import { useUploads } from '#web/ui/form/useUploads.tsx';
import { Actions } from '#web/ui/Page.tsx';

export interface Attached {
  readonly fileId: string;
  readonly name: string;
}

/** A draft that is restored brings back its files' ids, and their names are kept here. */
const keptNames = (): Attached[] => (findUnsent(signedInId(), 'attachments') ?? []) as Attached[];

/** Uploads files as soon as they are picked. The field's value is their ids. */
export function AttachmentsInput({ current }: { current: readonly Attached[] }): ReactNode {
  const { t } = useTranslation(['forums', 'common']);
  const field = { name: 'attachmentIds', label: t('files.attachments') };
  const { value, setValue, shown, inputRef } = useField<string[]>(field, wordless);
  const { getValues } = useFormContext<{ attachmentIds: string[] }>();
  const uploads = useUploads('Attachment', field.label);
  const picker = useRef<HTMLInputElement>(null);
  const [isTooMany, setIsTooMany] = useState(false);
  const known = [...current, ...keptNames()];

  function add(files: File[]): void {
    const room = LIMITS.attachments - value.length;
    setIsTooMany(files.length > room);
    uploads.send(files.slice(0, room), ({ fileId, name }) => {
      keepUnsent(
        signedInId(),
        'attachments',
        [{ fileId, name }, ...keptNames()].slice(0, LIMITS.batchSize),
      );
      setValue([...getValues('attachmentIds'), fileId]);
    });
  }

  return (
    <Stack spacing={1}>
      {value.map((id) => {
        const name =
          known.find(({ fileId }) => fileId === id)?.name ?? t('common:form.fileAttached');
        return (
          <Stack
            key={id}
            direction="row"
            sx={{
              pl: 1.5,
              alignItems: 'center',
              justifyContent: 'space-between',
              borderRadius: 1,
              bgcolor: 'action.hover',
            }}
          >
            <Typography variant="body2">{name}</Typography>
            <IconButton
              aria-label={t('common:form.removeRow', { name })}
              onClick={() => setValue(value.filter((each) => each !== id))}
            >
              <CloseIcon fontSize="small" />
            </IconButton>
          </Stack>
        );
      })}
      {uploads.status}
      {isTooMany && (
        <Alert severity="warning">{t('files.tooMany', { most: LIMITS.attachments })}</Alert>
      )}
      <Actions>
        <Button
          ref={inputRef}
          size="small"
          startIcon={<AttachIcon />}
          disabled={uploads.isBusy}
          onClick={() => picker.current?.click()}
        >
          {t('files.attach')}
        </Button>
        <FormHelperText aria-live="polite" error={shown.error} sx={{ m: 0 }}>
          {shown.helperText ?? t('common:form.fileHint.Attachment')}
        </FormHelperText>
      </Actions>
      <FilePicker ref={picker} accept={ACCEPTED.Attachment} multiple onPick={add} />
    </Stack>
  );
}
