import { z } from 'zod';
import { idOf } from './fields.ts';
import type { EntityKind } from './ids.ts';

/** The start of a command that makes an item or replaces one. */
export function savingInput(
  kind: EntityKind,
): z.ZodObject<{ id: z.ZodOptional<z.ZodString>; expectedVersion: z.ZodOptional<z.ZodInt32> }> {
  return z.object({
    id: idOf(kind).optional().describe('The item to replace. Omit it to make a new one.'),
    expectedVersion: z
      .int32()
      .optional()
      .describe('Needed with `id`: the version that the caller saw.'),
  });
}
