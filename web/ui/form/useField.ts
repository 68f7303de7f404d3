import { createContext, type RefCallback, use, useEffect } from 'react';
import { useController } from 'react-hook-form';
import type { FieldNote, FieldNotes } from '#web/platform/commands/field-notes.ts';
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

export const FormNotes = createContext<FieldNotes | null>(null);

/** As `describe`, for a field that holds ids. */
export const wordless = (): null => null;

export function useField<Value>(
  { name, label, hint, required }: FieldProps,
  describe?: FieldNote['describe'],
): Field<Value> {
  const notes = use(FormNotes);
  useEffect(() => {
    notes?.set(name, { label, required, describe });
    return () => void notes?.delete(name);
  }, [notes, name, label, required, describe]);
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
