import type { ReactNode } from 'react';
import { DayPicker } from './DayPicker.tsx';
import { type FieldProps, useField } from './useField.ts';

export function DateInput(props: FieldProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  const { name, label, ...textField } = shown;
  return (
    <DayPicker
      name={name}
      label={label}
      inputRef={inputRef}
      value={value}
      onChange={setValue}
      slotProps={{ textField }}
    />
  );
}
