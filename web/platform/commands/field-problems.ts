import { type FieldError, type FieldValues, get, set } from 'react-hook-form';
import type { Problem } from '#domain/platform/errors.ts';

/** The form library holds errors as text, and the words are chosen when the field is drawn. */
export const toFieldError = (problem: Problem): FieldError => ({
  type: problem.code,
  message: JSON.stringify(problem),
});

export function problemIn(error?: { message?: string }): Problem | null {
  return error?.message ? (JSON.parse(error.message) as Problem) : null;
}

/** Judged by what the form holds now, so that a row which was added to a list gets its problems too. */
export function isOnForm({ field }: Problem, typed: FieldValues): boolean {
  return field !== null && get(typed, field) !== undefined;
}

/** Where the form library keeps a problem. That of a whole list stands beside those of its rows. */
export function errorPathOf(field: string, typed: FieldValues): string {
  const value: unknown = get(typed, field);
  const hasRows = Array.isArray(value) && value.some((entry) => typeof entry === 'object');
  return hasRows ? `${field}.root` : field;
}

export function toFieldErrors(problems: readonly Problem[], typed: FieldValues): object {
  const errors = {};
  for (const problem of problems)
    set(errors, errorPathOf(problem.field ?? '', typed), toFieldError(problem));
  return errors;
}
