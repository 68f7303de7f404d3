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
  extends Omit<OutlinedInputProps, 'size' | 'sx'>, Pick<FormControlProps, 'size' | 'sx'> {
  label: string;
  helperText?: string;
}

/** A text field for public pages. MUI's `TextField` would bring a select's 20 kB along. */
export function TextBox({
  label,
  helperText,
  error,
  required,
  size,
  sx,
  ...input
}: TextBoxProps): ReactNode {
  const [id, helperId] = [useId(), useId()];
  return (
    <FormControl fullWidth {...{ error, required, size, sx }}>
      <InputLabel htmlFor={id}>{label}</InputLabel>
      <OutlinedInput id={id} label={label} aria-describedby={helperText && helperId} {...input} />
      {helperText && <FormHelperText id={helperId}>{helperText}</FormHelperText>}
    </FormControl>
  );
}
