import type { ObjectRef } from '@pothos/core';
import type { z } from 'zod';
import type { BulkOutcome } from '#domain/platform/bulk.ts';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { builder, type Scopes, type Types } from './builder.ts';
import type { Entity, Node } from './entity.ts';
import { commandMutation } from './mutations.ts';
import { declareOnce } from './shapes.ts';

type Row = BulkOutcome['rows'][number];

const RowError = builder.objectRef<NonNullable<Row['error']>>('BulkRowError').implement({
  description: 'Why one item of a bulk command was left as it was.',
  fields: (t) => ({
    code: t.exposeString('code', {
      description: 'A `UserErrorCode`, or the code of a top-level error such as FORBIDDEN.',
    }),
    params: t.expose('params', {
      type: 'JSONObject',
      description: 'The values that the message mentions.',
    }),
    message: t.exposeString('message', { description: 'The problem in English.' }),
  }),
});

function outcomeType(entity: Entity<Node>): ObjectRef<Types, BulkOutcome> {
  return declareOnce(`${entity.kind}BulkOutcome`, (name) => {
    const row = builder.objectRef<Row>(`${entity.kind}BulkRow`).implement({
      description: 'What became of one item of a bulk command.',
      fields: (t) => ({
        // Not `id`, under which a client's cache would take the row for the item.
        itemId: t.exposeID('id', { description: 'The id that was given.' }),
        node: t.field({
          type: entity.ref,
          nullable: true,
          description: 'The item as it is now, if the caller can see it.',
          resolve: ({ id }, _, ctx) => entity.load(ctx, id),
        }),
        error: t.expose('error', {
          type: RowError,
          nullable: true,
          description: 'Null when it succeeded.',
        }),
      }),
    });
    return builder.objectRef<BulkOutcome>(name).implement({
      description: 'The results of a bulk command.',
      fields: (t) => ({
        rows: t.expose('rows', {
          type: [row],
          description: 'One for each item, in the order given.',
        }),
      }),
    });
  });
}

/** A mutation over a `bulkEndpoint`. Its payload's `outcome` has a result for each row. */
export function bulkMutation<Input extends z.ZodType, Value extends Node>(
  name: string,
  {
    of,
    ...command
  }: {
    of: Entity<Value>;
    endpoint: Endpoint<Input, z.ZodType<BulkOutcome>>;
    scopes?: Partial<Scopes>;
  },
): void {
  commandMutation(name, {
    ...command,
    returns: { outcome: { ref: outcomeType(of as Entity<Node>) } },
  });
}
