import type { RefCallback } from 'react';
import { useController } from 'react-hook-form';
import { problemIn } from '#web/platform/commands/field-problems.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  required?: boolean;
}

interface Field<Value> {
  value: Value;
  setValue: (value: Value) => void;
  /** What MUI's text fields take, with the problem in place of the hint. */
  shown: { name: string; label: string; required?: boolean; error: boolean; helperText?: string };
  /** Lets the form move the focus here when this is its first problem. */
  inputRef: RefCallback<unknown>;
}

export function useField<Value>({ name, label, hint, required }: FieldProps): Field<Value> {
  const { field, fieldState } = useController({ name });
  const problem = problemIn(fieldState.error?.root ?? fieldState.error);
  return {
    value: field.value as Value,
    setValue: field.onChange,
    inputRef: field.ref,
    shown: {
      name,
      label,
      required,
      error: problem !== null,
      helperText: problem ? translateProblem(problem, label) : hint,
    },
  };
}
