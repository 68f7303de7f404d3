import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { changesBetween, type FieldChange } from '#domain/amendments/changes.ts';

export type Edit = Pick<FieldChange, 'field' | 'after'>;

/** Each language of a text is a field of its own, such as `answer.en`. A list stays whole. */
function byField(values: object, prefix = ''): [string, unknown][] {
  return Object.entries(values).flatMap(([name, value]: [string, unknown]) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? byField(value, `${prefix}${name}.`)
      : [[prefix + name, value]],
  );
}

export function editsBetween(before: FieldValues, after: FieldValues): FieldChange[] {
  return changesBetween(Object.fromEntries(byField(before)), Object.fromEntries(byField(after)));
}

export function unsavedEdits(fields: UseFormReturn): FieldChange[] {
  return editsBetween(fields.formState.defaultValues ?? {}, fields.getValues());
}

export function applyEdits(fields: UseFormReturn, edits: readonly Edit[]): void {
  for (const { field, after } of edits) fields.setValue(field, after, { shouldDirty: true });
}
