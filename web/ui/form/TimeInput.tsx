import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { type FieldProps, useField } from './useField.ts';

/** Holds a time of day as `09:30`. */
export function TimeInput(props: FieldProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  return (
    <TextField
      {...shown}
      type="time"
      inputRef={inputRef}
      value={value ?? ''}
      onChange={({ target }) => setValue(target.value || null)}
      slotProps={{ inputLabel: { shrink: true } }}
    />
  );
}
