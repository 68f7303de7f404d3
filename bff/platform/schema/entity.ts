import type { InterfaceParam, ObjectRef } from '@pothos/core';
import type { z } from 'zod';
import type { BatchEndpoint } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Context, loaderFor } from '../context.ts';
import { builder, type Types } from './builder.ts';
import { exposeSchema, type Exposure } from './output-types.ts';
import { declareOnce } from './shapes.ts';

export interface Node {
  id: string;
}

export interface Entity<Value extends Node> {
  /** The name of its GraphQL type. */
  kind: string;
  ref: ObjectRef<Types, Value>;
  /** Null for an id that is unknown, hidden from the caller, or of another kind. */
  load(ctx: Context, id: string | null): Promise<Value | null> | null;
  /** Saves a later `load` the call. */
  remember(ctx: Context, value: Value): void;
}

const entities = new Map<EntityKind | undefined, Pick<Entity<Node>, 'load'>>();

/** Loads through a batch endpoint, which answers in any order and leaves out what is hidden. */
export function batchLoader<Value extends Node>(
  ctx: Context,
  endpoint: BatchEndpoint<z.ZodType<Value>>,
): ReturnType<typeof loaderFor<Value | null>> {
  return loaderFor(ctx, endpoint, async (ids) => {
    const byId = new Map((await ctx.api(endpoint, { ids })).map((value) => [value.id, value]));
    return ids.map((id) => byId.get(id) ?? null);
  });
}

interface EntityOptions<Value> {
  /** The fields that are null unless the caller is allowed an action on the entity. */
  privateFields?: Value extends { allowedActions: (infer Action extends string)[] }
    ? { [Name in keyof Value]?: Action }
    : never;
  /** Ids that the specification names, and that are shown beside the object that they refer to. */
  shownIds?: (keyof Value)[];
  /** What it implements besides Node. It inherits their fields. */
  interfaces?: InterfaceParam<Types>[];
}

/**
 * Declares a Node type with a field for each property of its contract. Ids of other entities are
 * left out: a feature's `types.ts` turns them into relations.
 */
export function defineEntity<Value extends Node>(
  kind: EntityKind,
  getByIds: BatchEndpoint<z.ZodType<Value>>,
  { privateFields, shownIds = [], interfaces = [] }: EntityOptions<Value> = {},
): Entity<Value> {
  const schema = getByIds.output.element;
  const ref = declareOnce(kind, (name) => builder.objectRef<Value>(name));
  builder
    .node(ref as ObjectRef<Types, Node>, {
      description: schema.description,
      id: { resolve: ({ id }) => id },
    })
    .addInterfaces(interfaces);

  const scopesOf: Exposure['scopesOf'] = (name) => {
    const action = (privateFields as Record<string, string> | undefined)?.[name];
    return action ? (on) => ({ allowed: { on, action } }) : undefined;
  };
  exposeSchema(ref, schema, {
    scopesOf,
    includes: (name, { format }) =>
      name !== 'allowedActions' && (format !== 'id' || shownIds.includes(name as keyof Value)),
  });

  const entity: Entity<Value> = {
    kind,
    ref,
    load: (ctx, id) =>
      id !== null && kindOfId(id) === kind ? batchLoader(ctx, getByIds).load(id) : null,
    remember: (ctx, value) => void batchLoader(ctx, getByIds).prime(value.id, value),
  };
  entities.set(kind, entity);
  return entity;
}

/** In the order of the ids, without those that the caller cannot see. */
export async function loadAll<Value extends Node>(
  ctx: Context,
  entity: Entity<Value>,
  ids: readonly string[],
): Promise<Value[]> {
  const values = await Promise.all(ids.map(async (id) => entity.load(ctx, id)));
  return values.filter((value) => value !== null);
}

/** A root field that fetches one entity by its id. */
export function lookupQuery<Value extends Node>(name: string, entity: Entity<Value>): void {
  builder.queryField(name, (t) =>
    t.field({
      type: entity.ref as ObjectRef<Types, Node>,
      nullable: true,
      description: `The ${name} with this id, or null if the caller can see none.`,
      authScopes: { public: true },
      args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
      resolve: (_, { id }, ctx) => entity.load(ctx, id),
    }),
  );
}

export const loadNode = (ctx: Context, id: string): Promise<Node | null> | null =>
  entities.get(kindOfId(id))?.load(ctx, id) ?? null;

builder.queryFields((t) => ({
  node: t.field({
    type: builder.nodeInterfaceRef(),
    nullable: true,
    description: 'The entity with this id, or null if the caller can see none.',
    authScopes: { public: true },
    args: { id: t.arg.id({ required: true, description: 'Its id.' }) },
    resolve: (_, { id }, ctx) => loadNode(ctx, id),
  }),
  nodes: t.field({
    type: [builder.nodeInterfaceRef()],
    nullable: { list: false, items: true },
    description: 'The entity for each id, in their order, with null where the caller can see none.',
    authScopes: { public: true },
    args: {
      ids: t.arg.idList({ required: true, description: `At most ${LIMITS.batchSize} ids.` }),
    },
    resolve(_, { ids }, ctx) {
      if (ids.length > LIMITS.batchSize)
        throw new Refusal(problem('TOO_MANY', 'ids', { value: LIMITS.batchSize }));
      return ids.map((id) => loadNode(ctx, id));
    },
  }),
}));
