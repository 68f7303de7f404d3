import { TextField } from '@mui/material';
import type { ReactNode, SyntheticEvent } from 'react';
import { HALF_TYPED } from '#web/platform/commands/field-notes.ts';
import { type FieldProps, useField } from './useField.ts';

/** Holds a time of day as `09:30`. */
export function TimeInput(props: FieldProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  // The browser calls `09:30 --` empty and reports no change, so it is asked at each key.
  function read({ target }: SyntheticEvent): void {
    const box = target as HTMLInputElement;
    const typed = box.validity.badInput ? HALF_TYPED : box.value || null;
    if (typed !== value) setValue(typed);
  }
  return (
    <TextField
      {...shown}
      type="time"
      inputRef={inputRef}
      value={value === HALF_TYPED ? '' : (value ?? '')}
      onChange={read}
      slotProps={{
        inputLabel: { shrink: true },
        htmlInput: { onKeyDown: read, onKeyUp: read, onBlur: read },
      }}
    />
  );
}
