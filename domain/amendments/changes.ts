/** What a field can hold: anything that JSON can. */
export type FieldValue =
  | string
  | number
  | boolean
  | null
  | readonly FieldValue[]
  | { readonly [name: string]: FieldValue | undefined };

export interface FieldChange {
  field: string;
  before: FieldValue;
  after: FieldValue;
}

/** A value as a list of texts, so that one type serves every field. An object's text is its JSON. */
export function asTexts(value: FieldValue): string[] {
  const entries: readonly FieldValue[] = Array.isArray(value)
    ? value
    : value === null
      ? []
      : [value];
  return entries.map((entry) =>
    typeof entry === 'object' ? JSON.stringify(entry) : String(entry),
  );
}

/** One form for equal values: the order of a list counts, that of an object's keys does not. */
function canonical(value: unknown): unknown {
  if (value === undefined || value === null) return null;
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : null;
  if (['string', 'number', 'boolean'].includes(typeof value)) return value;
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value) as object | null))
    throw new Error(`A field cannot hold a ${value.constructor.name}`);
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, inner]) => [name, canonical(inner)] as const)
      .filter(([, inner]) => inner !== null)
      .toSorted(([one], [other]) => (one < other ? -1 : 1)),
  );
}

/** The proposed values that differ from the item's. An omitted one is unchanged. */
export function changesBetween(current: object, proposed: object): FieldChange[] {
  return Object.entries(proposed).flatMap(([field, after]: [string, FieldValue | undefined]) => {
    const before = (current as Record<string, FieldValue | undefined>)[field] ?? null;
    const isSame = JSON.stringify(canonical(before)) === JSON.stringify(canonical(after));
    return after === undefined || isSame ? [] : [{ field, before, after }];
  });
}

export function valuesAfter(changes: readonly FieldChange[]): Record<string, FieldValue> {
  return Object.fromEntries(changes.map(({ field, after }) => [field, after]));
}
