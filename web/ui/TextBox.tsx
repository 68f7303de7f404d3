import {
  FormControl,
  type FormControlProps,
  FormHelperText,
  InputLabel,
  OutlinedInput,
  type OutlinedInputProps,
} from '@mui/material';
import { type ReactNode, useId } from 'react';

interface TextBoxProps
  extends Omit<OutlinedInputProps, 'error' | 'size' | 'sx'>, Pick<FormControlProps, 'size' | 'sx'> {
  label: string;
  error?: string;
}

/** A text field for public pages. MUI's `TextField` would bring a select's 20 kB along. */
export function TextBox({ label, error, size, sx, ...input }: TextBoxProps): ReactNode {
  const [id, errorId] = [useId(), useId()];
  return (
    <FormControl fullWidth size={size} sx={sx} error={Boolean(error)}>
      <InputLabel htmlFor={id}>{label}</InputLabel>
      <OutlinedInput id={id} label={label} aria-describedby={error && errorId} {...input} />
      {error && <FormHelperText id={errorId}>{error}</FormHelperText>}
    </FormControl>
  );
}
