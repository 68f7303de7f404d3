import {
  FormControl,
  type FormControlProps,
  FormHelperText,
  InputLabel,
  OutlinedInput,
  type OutlinedInputProps,
} from '@mui/material';
import { type ReactNode, useId } from 'react';
import { PRERENDERED } from '#common/first-load.ts';

interface TextBoxProps
  extends Omit<OutlinedInputProps, 'size' | 'sx'>, Pick<FormControlProps, 'size' | 'sx'> {
  label: string;
  helperText?: string;
}

/** Until a drawn page is hydrated, nothing lifts the label off what is typed. */
const GIVING_WAY = {
  [`[${PRERENDERED}] &[data-shrink=false]:has(+ * input:not(:placeholder-shown))`]: { opacity: 0 },
};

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
      <InputLabel htmlFor={id} sx={GIVING_WAY}>
        {label}
      </InputLabel>
      <OutlinedInput
        id={id}
        label={label}
        placeholder=" "
        aria-describedby={helperText && helperId}
        {...input}
      />
      {helperText && <FormHelperText id={helperId}>{helperText}</FormHelperText>}
    </FormControl>
  );
}
