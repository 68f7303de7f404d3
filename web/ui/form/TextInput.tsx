import type { ReactNode } from 'react';
import { TextBox } from '../TextBox.tsx';
import { type FieldProps, useField } from './useField.ts';

interface TextInputProps extends FieldProps {
  type?: 'email' | 'password';
  autoComplete?: string;
  /** Makes it a box of several lines, which grows from this many. */
  rows?: number;
  maxRows?: number;
}

export function TextInput({
  type,
  autoComplete,
  rows,
  maxRows,
  ...props
}: TextInputProps): ReactNode {
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  return (
    <TextBox
      {...shown}
      inputRef={inputRef}
      type={type}
      autoComplete={autoComplete}
      multiline={rows !== undefined}
      minRows={rows}
      maxRows={maxRows}
      value={value ?? ''}
      onChange={({ target }) => setValue(target.value)}
    />
  );
}
