import { z } from 'zod';
import { commandEndpoint, type Endpoint, problemSchema } from './endpoint.ts';
import { id, type Versioned, versionedInput } from './fields.ts';
import type { EntityKind } from './ids.ts';
import { LIMITS } from './limits.ts';

const bulkOutcomeSchema = z
  .object({
    rows: z
      .array(z.object({ id, error: problemSchema.nullable().describe('Null when it succeeded.') }))
      .describe('A result for each item, in the order given.'),
  })
  .meta({ id: 'BulkOutcome' });

export type BulkOutcome = z.infer<typeof bulkOutcomeSchema>;

type BulkShape = { items: z.ZodType<Versioned[], readonly Versioned[]> };

// A GraphQL input type is declared once, so every bulk command on a kind shares its item schema.
const itemSchemas = new Map<EntityKind, z.ZodType<Versioned, Versioned>>();

/** The rows of a bulk command. Extend it with what they share, such as a reason. */
export function bulkInput(kind: EntityKind): z.ZodObject<BulkShape> {
  const item =
    itemSchemas.get(kind) ??
    versionedInput(kind).meta({
      id: `${kind}Version`,
      description: 'An item as the caller saw it.',
    });
  itemSchemas.set(kind, item);
  return z.object({
    items: z
      .array(item)
      .min(1)
      .max(LIMITS.batchSize)
      .describe(`At most ${LIMITS.batchSize} items.`),
  });
}

/** A command on many items, each of which succeeds or fails by itself. */
export function bulkEndpoint<Input extends z.ZodType<{ items: unknown[] }>>(
  definition: Pick<Endpoint<Input>, 'path' | 'summary' | 'input'>,
): Endpoint<Input, typeof bulkOutcomeSchema> {
  return commandEndpoint({ ...definition, access: 'signedIn', output: bulkOutcomeSchema });
}
