import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Box, Button, FormHelperText, LinearProgress, Stack, Typography } from '@mui/material';
import { type ReactNode, use, useId, useRef, useState } from 'react';
import { get, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import {
  DOCUMENT_EXTENSIONS,
  type FilePurpose,
  PICTURE_EXTENSIONS,
} from '#domain/files/vocabulary.ts';
import { upload } from '#web/platform/commands/upload.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';
import { FilePicker } from './FilePicker.tsx';
import { Uploads } from './Form.tsx';
import { type FieldProps, useField, wordless } from './useField.ts';

export const IMAGE_TYPES = PICTURE_EXTENSIONS.join();

export const ACCEPTED: Record<FilePurpose, string> = {
  Image: IMAGE_TYPES,
  PrivateImage: IMAGE_TYPES,
  ApplicationArchive: '.zip',
  AnswerFile: `.pdf,.docx,.zip,${IMAGE_TYPES}`,
  Attachment: `${DOCUMENT_EXTENSIONS.join()},${IMAGE_TYPES}`,
  Table: '.csv,.tsv,.txt,.xlsx',
};

interface FileInputProps extends FieldProps {
  purpose: FilePurpose;
  /** The address of the picture that the field starts with, if that is private. */
  currentUrl?: string;
  /** The name of the file that the field starts with. */
  currentName?: string;
  onUploaded?: () => void;
}

/** Uploads a file as soon as it is picked. The field's value is the id that a command attaches. */
export function FileInput({
  purpose,
  currentUrl,
  currentName,
  onUploaded,
  ...props
}: FileInputProps): ReactNode {
  const { t } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<string | null>(props, wordless);
  const uploads = use(Uploads);
  const picker = useRef<HTMLInputElement>(null);
  const labelId = useId();
  const [previewUrl, setPreviewUrl] = useState(currentUrl);
  const isImage = ACCEPTED[purpose] === IMAGE_TYPES;
  const [state, setState] = useState<{ percent?: number; refusal?: string }>({});
  // A form that is restored brings back a file's id, and not its name.
  const { defaultValues } = useFormState();
  const [known, setKnown] = useState({
    fileId: get(defaultValues, props.name) as unknown,
    name: currentName,
  });

  async function send(file: File): Promise<void> {
    uploads.add(1);
    try {
      const { fileId, name, url } = await upload(file, purpose, (percent) => setState({ percent }));
      setValue(fileId);
      if (purpose === 'PrivateImage') setPreviewUrl(url);
      setKnown({ fileId, name });
      setState({});
      onUploaded?.();
    } catch (error) {
      setState({ refusal: translateProblem(problemOf(error), props.label) });
    }
    uploads.add(-1);
  }

  return (
    <Stack
      role="group"
      aria-labelledby={labelId}
      spacing={1}
      sx={{ p: 2, border: '1px dashed', borderColor: 'text.disabled', borderRadius: 1 }}
    >
      <Typography id={labelId} variant="body2" sx={{ fontWeight: 600 }}>
        {props.label}
        {props.required && ' *'}
      </Typography>
      {value && isImage && (
        <Box
          component="img"
          src={previewUrl ?? `/files/${value}`}
          alt=""
          sx={{
            height: 96,
            maxWidth: '100%',
            objectFit: 'contain',
            alignSelf: 'start',
            borderRadius: 1,
          }}
        />
      )}
      <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
        <Button
          ref={inputRef}
          variant="outlined"
          startIcon={<UploadIcon />}
          disabled={state.percent !== undefined}
          onClick={() => picker.current?.click()}
        >
          {t('form.chooseFile')}
        </Button>
        {value && (
          <Typography variant="body2">
            {value === known.fileId ? known.name : !isImage && t('form.fileAttached')}
          </Typography>
        )}
        {value && (
          <Button color="error" onClick={() => setValue(null)}>
            {t('form.remove')}
          </Button>
        )}
      </Stack>
      <FilePicker ref={picker} accept={ACCEPTED[purpose]} onPick={([file]) => void send(file)} />
      {state.percent !== undefined && (
        <LinearProgress aria-labelledby={labelId} variant="determinate" value={state.percent} />
      )}
      <FormHelperText aria-live="polite" error={shown.error || state.refusal !== undefined}>
        {state.refusal ??
          shown.helperText ??
          t(`form.fileHint.${purpose === 'PrivateImage' ? 'Image' : purpose}`)}
      </FormHelperText>
    </Stack>
  );
}
