import type { z } from 'zod';
import type { Validation } from '#domain/platform/validation.ts';

export type SchemaSource = z.ZodType | (() => Promise<z.ZodType>);

/** A function that checks an input. Null when the code for that cannot be fetched. */
export function loadRules(
  source: SchemaSource,
): Promise<((input: object) => Validation<unknown>) | null> {
  return Promise.all([
    import('#domain/platform/validation.ts'),
    typeof source === 'function' ? source() : source,
  ]).then(
    ([{ validate }, schema]) =>
      (input) =>
        validate(schema, input),
    () => null,
  );
}
