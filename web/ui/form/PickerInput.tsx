import type { ReactNode } from 'react';
import { type Picked, Picker } from '../pickers/Picker.tsx';
import type { PickerSource } from '../pickers/source.ts';
import { type FieldProps, useField, wordless } from './useField.ts';

/** The field's value is an id, or a list of ids to pick several. */
export function PickerInput({
  source,
  ...props
}: FieldProps & { source: PickerSource }): ReactNode {
  const { value, setValue, shown, inputRef } = useField<Picked>(props, wordless);
  return (
    <Picker source={source} value={value} onChange={setValue} input={{ ...shown, inputRef }} />
  );
}
