export type FieldValue = string | number | boolean | null | readonly string[];

export interface FieldChange {
  field: string;
  before: FieldValue;
  after: FieldValue;
}

/** A value as a list of texts, so that one type serves every field. Empty when it is unset. */
export function asTexts(value: FieldValue): string[] {
  return [value ?? []].flat().map(String);
}

// Our lists are sets, so another order is no change.
const canonical = (value: FieldValue): string => JSON.stringify(asTexts(value).toSorted());

/** The proposed values that differ from the item's. An omitted one is unchanged. */
export function changesBetween<Field extends string>(
  current: Record<NoInfer<Field>, FieldValue>,
  proposed: Partial<Record<Field, FieldValue>>,
): FieldChange[] {
  return (Object.keys(proposed) as Field[]).flatMap((field) => {
    const [before, after] = [current[field], proposed[field]];
    return after === undefined || canonical(before) === canonical(after)
      ? []
      : [{ field, before, after }];
  });
}

export function valuesAfter(changes: readonly FieldChange[]): Record<string, FieldValue> {
  return Object.fromEntries(changes.map(({ field, after }) => [field, after]));
}
