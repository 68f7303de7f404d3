import type {
  InputFieldBuilder,
  InputFieldMap,
  InputType,
  ObjectRef,
  OutputType,
} from '@pothos/core';
import { defaultFieldResolver } from 'graphql';
import type { z } from 'zod';
import {
  type JsonSchema,
  type Shape,
  shapeOf,
  toJsonSchema,
} from '#domain/platform/json-schema.ts';
import { builder, type Scopes, type Types } from './builder.ts';

// Makes GraphQL types from the contract, so that names, enums and descriptions are written once.

const SCALAR_BY_FORMAT = {
  id: 'ID',
  date: 'Date',
  'date-time': 'DateTime',
  uri: 'URL',
  markdown: 'Markdown',
} as const;
const SCALAR_BY_TYPE = {
  string: 'String',
  integer: 'Int',
  number: 'Float',
  boolean: 'Boolean',
  // An object without properties of its own, such as a message's parameters.
  object: 'JSONObject',
} as const;

type Both = InputType<Types> & OutputType<Types>;
type Row = Record<string, unknown>;

const declared = new Map<string, unknown>();

export function declareOnce<Ref>(name: string | undefined, declare: (name: string) => Ref): Ref {
  if (!name) throw new Error('An object or enum in the contract needs a name: add .meta({ id })');
  if (!declared.has(name)) declared.set(name, declare(name));
  return declared.get(name) as Ref;
}

function leafType({ name, nameDescription: description, enum: values, format, type }: Shape): Both {
  if (values) return declareOnce(name, (named) => builder.enumType(named, { values, description }));
  const scalars: Record<string, Both | undefined> = { ...SCALAR_BY_FORMAT, ...SCALAR_BY_TYPE };
  const scalar = scalars[format ?? ''] ?? scalars[type ?? ''];
  if (!scalar) throw new Error(`The contract's type ${type} has no GraphQL counterpart`);
  return scalar;
}

function propertiesOf(
  shape: Shape,
  root: JsonSchema,
): { name: string; shape: Shape; item: Shape }[] {
  return Object.entries(shape.properties ?? {}).map(([name, property]) => {
    const own = shapeOf(property, root);
    return { name, shape: own, item: own.items ? shapeOf(own.items, root) : own };
  });
}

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
    const type = item.properties ? objectType(item, root) : leafType(item);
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

type FieldMaker = Pick<InputFieldBuilder<Types, 'InputObject' | 'Arg'>, 'field'>;

function inputFields(t: FieldMaker, shape: Shape, root: JsonSchema): InputFieldMap {
  return Object.fromEntries(
    propertiesOf(shape, root).map(({ name, shape: own, item }) => {
      const type =
        item.type === 'object'
          ? inputObject(item.name && `${item.name}Input`, item, root)
          : leafType(item);
      const required = !own.isNullable && (shape.required?.includes(name) ?? false);
      const options = {
        description: own.description,
        required,
        defaultValue: own.default as never,
      };
      return [
        name,
        own.items ? t.field({ ...options, type: [type] }) : t.field({ ...options, type }),
      ];
    }),
  );
}

function inputObject(name: string | undefined, shape: Shape, root: JsonSchema): InputType<Types> {
  return declareOnce(name, (named) =>
    builder.inputType(named, {
      description: shape.nameDescription,
      fields: (t) => inputFields(t, shape, root),
    }),
  );
}

/** An input type under the schema's own name, or under the one given. */
export function inputType(
  schema: z.ZodType,
  naming?: { name: string; description: string },
): InputType<Types> {
  const root = toJsonSchema(schema, 'input');
  const shape = shapeOf(root, root);
  return inputObject(
    naming?.name ?? shape.name,
    { ...shape, nameDescription: naming?.description ?? shape.nameDescription },
    root,
  );
}

/** An argument for each property of a schema. */
export function argumentsOf(arg: FieldMaker, schema: z.ZodObject): InputFieldMap {
  const root = toJsonSchema(schema, 'input');
  return inputFields(arg, shapeOf(root, root), root);
}
