import { type FieldValues, get } from 'react-hook-form';
import type { Problem } from '#domain/platform/errors.ts';

/** The value of a date or time of which only some parts are filled in. */
export const HALF_TYPED = '\u0000half typed';

/** What a field that is on screen tells its form. */
export interface FieldNote {
  label: string;
  required?: boolean;
  /** Puts an entry of its value into words. Null for one that has none, such as a file's id. */
  describe?: (text: string) => string | null;
}

export type FieldNotes = Map<string, FieldNote>;

const isEmpty = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** What the input's schema cannot tell: a half-typed field, and one that only a draft may leave empty. */
export function problemsOnScreen(
  notes: FieldNotes,
  typed: FieldValues,
  mustBeComplete: boolean,
): Problem[] {
  return [...notes].flatMap(([field, { required }]): Problem[] => {
    const value: unknown = get(typed, field);
    if (value === HALF_TYPED) return [{ code: 'HALF_TYPED', field, params: {} }];
    const isMissing = mustBeComplete && required && isEmpty(value);
    return isMissing ? [{ code: 'REQUIRED', field, params: {} }] : [];
  });
}
