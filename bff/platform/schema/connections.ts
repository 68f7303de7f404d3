import type { InputFieldMap, ObjectRef } from '@pothos/core';
import type { GraphQLResolveInfo } from 'graphql';
import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { type Page, pagingInput } from '#domain/platform/paging.ts';
import { type Context, loaderFor } from '../context.ts';
import { scopesFor } from './access.ts';
import { builder, type Scopes, type Types } from './builder.ts';
import type { Entity, Node } from './entity.ts';
import { argumentsOf, inputType } from './input-types.ts';
import type { Returned } from './mutations.ts';
import { selects } from './selection.ts';
import { declareOnce } from './shapes.ts';

type List<Output> = Endpoint<z.ZodType, z.ZodType<Output>> & {
  filter: z.ZodObject;
  sortField: z.ZodType;
};

interface Connection extends Pick<Page<Node>, 'edges' | 'totalCount'> {
  pageInfo: Omit<Page<Node>, 'edges' | 'totalCount'> & { startCursor?: string; endCursor?: string };
}

type Listed = Pick<Entity<Node>, 'kind' | 'ref'>;
/** An entity, or an item that exists only in a list. */
type Item<Value extends Node> = Pick<Entity<Value>, 'kind' | 'ref'> & Partial<Entity<Value>>;
type Edge = Connection['edges'][number];

function edgeType({ kind, ref }: Listed): ObjectRef<Types, Edge> {
  return declareOnce(`${kind}Edge`, (name) =>
    builder.edgeObject({ name, type: ref, description: `One ${kind} in a list.` }),
  ) as ObjectRef<Types, Edge>;
}

/** For a mutation's `returns`: a new item as Relay's `@appendEdge` takes it. Its cursor is empty. */
export function edgeOf<Value extends Node>(entity: Entity<Value>): Returned<Value> {
  return {
    ref: edgeType(entity as Entity<Node>) as ObjectRef<Types, unknown>,
    from: (node) => ({ node, cursor: '' }),
    description:
      'The result as an edge, whose cursor is empty: only a list can give it a position.',
  };
}

function connectionType({ kind, ref }: Listed): ObjectRef<Types, Connection> {
  return declareOnce(`${kind}Connection`, (name) =>
    builder.connectionObject(
      {
        name,
        type: ref,
        description: `A page of ${kind} items.`,
        fields: (t) => ({
          nodes: t.field({
            type: [ref],
            description: 'The items.',
            resolve: ({ edges }) => (edges as Edge[]).map(({ node }) => node),
          }),
          totalCount: t.int({
            description: 'How many items match, on all pages. It is counted only when selected.',
            resolve: ({ totalCount }) => totalCount ?? 0,
          }),
        }),
      },
      edgeType({ kind, ref }),
    ),
  ) as ObjectRef<Types, Connection>;
}

function listArguments(
  { arg }: Pick<PothosSchemaTypes.FieldBuilder<Types, unknown>, 'arg'>,
  { filter, sortField }: List<unknown>,
): InputFieldMap {
  const paging = pagingInput
    .omit({ withTotal: true })
    .extend({ sortField: sortField.describe('What to sort by.') });
  return {
    ...argumentsOf({ field: arg }, paging),
    filter: arg({ type: inputType(filter), description: 'Narrows the list.' }),
  };
}

function toRequest(
  { filter, ...paging }: Record<string, unknown>,
  info: GraphQLResolveInfo,
): object {
  return { ...(filter as object | null), ...paging, withTotal: selects(info, 'totalCount') };
}

function toConnection<Value extends Node>(
  ctx: Context,
  entity: Item<Value>,
  { edges, totalCount, ...ends }: Page<Value>,
): Connection {
  for (const { node } of edges) entity.remember?.(ctx, node);
  return {
    edges,
    totalCount,
    pageInfo: { ...ends, startCursor: edges[0]?.cursor, endCursor: edges.at(-1)?.cursor },
  };
}

/** A root connection over a list endpoint, with its filter, sorts and paging as arguments. */
export function listQuery<Value extends Node>(
  name: string,
  {
    of,
    endpoint,
    scopes,
  }: { of: Item<Value>; endpoint: List<Page<Value>>; scopes?: Partial<Scopes> },
): void {
  builder.queryField(name, (t) =>
    t.field({
      type: connectionType(of as Entity<Node>),
      nullable: true,
      description: endpoint.summary,
      authScopes: scopesFor(endpoint, scopes),
      args: listArguments(t, endpoint),
      resolve: async (_, args, ctx, info) =>
        toConnection(ctx, of, await ctx.api(endpoint, toRequest(args, info))),
    }),
  );
}

/** A connection under an entity. Every parent that asks with the same arguments shares one call. */
export function listField<Parent extends Node, Value extends Node>(
  parent: Entity<Parent>,
  name: string,
  { of, endpoint }: { of: Entity<Value>; endpoint: List<Page<Value>[]> },
): void {
  builder.objectField(parent.ref as ObjectRef<Types, Node>, name, (t) =>
    t.field({
      type: connectionType(of as Entity<Node>),
      nullable: true,
      description: endpoint.summary,
      authScopes: scopesFor(endpoint),
      args: listArguments(t, endpoint),
      async resolve({ id }, args, ctx, info) {
        const request = toRequest(args, info);
        const pages = loaderFor(ctx, endpoint.path + JSON.stringify(request), (parentIds) =>
          ctx.api(endpoint, { ...request, parentIds }),
        );
        return toConnection(ctx, of, await pages.load(id));
      },
    }),
  );
}
