import type { InputFieldMap, ObjectRef } from '@pothos/core';
import type { GraphQLResolveInfo } from 'graphql';
import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { type Page, pagingInput } from '#domain/platform/paging.ts';
import { type Context, loaderFor } from '../context.ts';
import { scopesFor } from './access.ts';
import { builder, type Scopes, type Types } from './builder.ts';
import { argumentsOf, declareOnce, inputType } from './contract-types.ts';
import type { Entity, Node } from './entity.ts';
import { selects } from './selection.ts';

type List<Output> = Endpoint<z.ZodType, z.ZodType<Output>> & {
  filter: z.ZodObject;
  sortField: z.ZodType;
};

interface Connection extends Pick<Page<Node>, 'edges' | 'totalCount'> {
  pageInfo: Omit<Page<Node>, 'edges' | 'totalCount'> & { startCursor?: string; endCursor?: string };
}

function connectionType({
  kind,
  ref,
}: Pick<Entity<Node>, 'kind' | 'ref'>): ObjectRef<Types, Connection> {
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
            resolve: ({ edges }) => (edges as Connection['edges']).map(({ node }) => node),
          }),
          totalCount: t.int({
            description: 'How many items match, on all pages. It is counted only when selected.',
            resolve: ({ totalCount }) => totalCount ?? 0,
          }),
        }),
      },
      { name: `${kind}Edge`, description: `One ${kind} in a list.` },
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
  entity: Entity<Value>,
  { edges, totalCount, ...ends }: Page<Value>,
): Connection {
  for (const { node } of edges) entity.remember(ctx, node);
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
  }: { of: Entity<Value>; endpoint: List<Page<Value>>; scopes?: Partial<Scopes> },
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
