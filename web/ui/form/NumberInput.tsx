import { TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { type FieldProps, useField } from './useField.ts';

const numberOf = (text: string): number | null =>
  text.trim() === '' ? null : Number(text.replace(',', '.'));

/** Takes a decimal comma too. Text that is no number is kept, and refused on the field. */
export function NumberInput(props: FieldProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<number | null>(props);
  const [text, setText] = useState(String(value ?? ''));
  const [lastValue, setLastValue] = useState(value);
  if (!Object.is(value, lastValue)) {
    setLastValue(value);
    if (!Object.is(value, numberOf(text))) setText(String(value ?? ''));
  }
  const onChange = (typed: string): void => {
    setText(typed);
    setValue(numberOf(typed));
  };
  return (
    <TextField
      {...shown}
      inputRef={inputRef}
      value={text}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ htmlInput: { inputMode: 'decimal' } }}
    />
  );
}
