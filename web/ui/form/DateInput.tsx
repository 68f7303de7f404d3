import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { HALF_TYPED } from '#web/platform/commands/field-notes.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { DayPicker } from './DayPicker.tsx';
import { type FieldProps, useField } from './useField.ts';

export function DateInput(props: FieldProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<string | null>(props, formatDate);
  // A field that is taken off the form could not show its error.
  const dropHalfTyped = useEffectEvent(() => value === HALF_TYPED && setValue(null));
  useEffect(() => () => void dropHalfTyped(), []);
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
