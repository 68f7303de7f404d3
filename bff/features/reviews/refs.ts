import type { z } from 'zod';
import { builder } from '#bff/platform/schema/builder.ts';
import { exposeSchema } from '#bff/platform/schema/output-types.ts';
import { assessmentSchema, committeeSchema } from '#domain/reviews/contract.ts';

/** These go by their parents' ids, under which a client's cache would take them for the parents. */
function withoutIds<Value>(
  name: string,
  schema: z.ZodType<Value>,
): ReturnType<typeof builder.objectRef<Value>> {
  const ref = builder.objectRef<Value>(name);
  ref.implement({ description: schema.description } as never);
  exposeSchema(ref, schema, { includes: (_, { format }) => format !== 'id' });
  return ref;
}

export const Committee = { ref: withoutIds('Committee', committeeSchema) };
export const Assessment = { ref: withoutIds('Assessment', assessmentSchema) };
