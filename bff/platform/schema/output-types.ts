import type { ObjectRef, OutputType } from '@pothos/core';
import { defaultFieldResolver } from 'graphql';
import type { z } from 'zod';
import {
  type JsonSchema,
  type Shape,
  shapeOf,
  toJsonSchema,
} from '#domain/platform/json-schema.ts';
import { builder, type Scopes, type Types } from './builder.ts';
import { branchesOf, declareOnce, leafType, propertiesOf } from './shapes.ts';

// Makes GraphQL types from the contract, so that names, enums and descriptions are written once.

type Row = Record<string, unknown>;

export interface Exposure {
  /** Which properties become fields. All by default. */
  includes?: (name: string, item: Shape) => boolean;
  /** Gates a field. One whose scopes do not hold is null. */
  scopesOf?: (name: string) => ((row: never) => Partial<Scopes>) | undefined;
}

/** Scope-auth makes an error even where it is not thrown, and a stack for each row is costly. */
const UNTHROWN = new Error('Not allowed');
const NULL_IF_UNAUTHORIZED = {
  unauthorizedError: () => UNTHROWN,
  unauthorizedResolver: () => null as never,
};

function exposeProperties(
  ref: ObjectRef<Types, Row>,
  shape: Shape,
  root: JsonSchema,
  { includes, scopesOf }: Exposure = {},
): void {
  for (const { name, shape: own, item } of propertiesOf(shape, root)) {
    if (includes?.(name, item) === false) continue;
    const type = typeOfItem(item, root);
    const authScopes = scopesOf?.(name) as ((row: Row) => Partial<Scopes>) | undefined;
    builder.objectField(ref, name, (t) =>
      t.field({
        type: own.items ? [type] : type,
        nullable: own.isNullable,
        description: own.description,
        // Pothos then leaves the field without a resolver, and a compiled query reads it in place.
        resolve: defaultFieldResolver as never,
        ...(authScopes && { authScopes, ...NULL_IF_UNAUTHORIZED }),
      }),
    );
  }
}

function objectType(shape: Shape, root: JsonSchema): ObjectRef<Types, Row> {
  return declareOnce(shape.name, (name) => {
    const ref = builder.objectRef<Row>(name).implement({ description: shape.nameDescription });
    // Put off until every entity has its name, so that one held inside a value is not declared twice.
    builder.configStore.onPrepare(() => exposeProperties(ref, shape, root));
    return ref;
  });
}

function unionType(shape: Shape, root: JsonSchema, discriminator: string): OutputType<Types> {
  return declareOnce(shape.name, (name) =>
    builder.unionType(name, {
      description: shape.nameDescription,
      types: branchesOf(shape, root).map((branch) => objectType(branch, root)),
      resolveType: (value) => shape.union?.branches.get(String(value[discriminator]))?.name,
    }),
  );
}

function typeOfItem(item: Shape, root: JsonSchema): OutputType<Types> {
  if (item.union) return unionType(item, root, item.union.discriminator);
  return item.properties ? objectType(item, root) : leafType(item);
}

/** Gives an object type a field for each property of a schema. */
export function exposeSchema<Value>(
  ref: ObjectRef<Types, Value>,
  schema: z.ZodType<Value>,
  exposure?: Exposure,
): void {
  const root = toJsonSchema(schema, 'output');
  builder.configStore.onPrepare(() =>
    exposeProperties(ref as ObjectRef<Types, Row>, shapeOf(root, root), root, exposure),
  );
}

/** The type of a named object that has no identity of its own, with all of its properties. */
export function valueType<Value>(schema: z.ZodType<Value>): ObjectRef<Types, Value> {
  const root = toJsonSchema(schema, 'output');
  return objectType(shapeOf(root, root), root) as ObjectRef<Types, Value>;
}

/** For a value that goes by its parent's id, under which a client's cache would take it for the parent. */
export function withoutIds<Value>(
  name: string,
  schema: z.ZodType<Value>,
  shownIds: readonly (keyof Value)[] = [],
): ObjectRef<Types, Value> {
  const ref = builder.objectRef<Value>(name);
  ref.implement({ description: schema.description } as never);
  exposeSchema(ref, schema, {
    includes: (field, { format }) => format !== 'id' || shownIds.includes(field as keyof Value),
  });
  return ref;
}
