import type { InputType, OutputType } from '@pothos/core';
import { type JsonSchema, type Shape, shapeOf } from '#domain/platform/json-schema.ts';
import { builder, type Types } from './builder.ts';

// What the output and input types that are made from the contract have in common.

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

const declared = new Map<string, unknown>();

export function declareOnce<Ref>(name: string | undefined, declare: (name: string) => Ref): Ref {
  if (!name) throw new Error('An object or enum in the contract needs a name: add .meta({ id })');
  if (!declared.has(name)) declared.set(name, declare(name));
  return declared.get(name) as Ref;
}

export function leafType({
  name,
  nameDescription: description,
  enum: values,
  format,
  type,
}: Shape): Both {
  if (values) return declareOnce(name, (named) => builder.enumType(named, { values, description }));
  const scalars: Record<string, Both | undefined> = { ...SCALAR_BY_FORMAT, ...SCALAR_BY_TYPE };
  const scalar = scalars[format ?? ''] ?? scalars[type ?? ''];
  if (!scalar) throw new Error(`The contract's type ${type} has no GraphQL counterpart`);
  return scalar;
}

export function propertiesOf(
  shape: Shape,
  root: JsonSchema,
): { name: string; shape: Shape; item: Shape }[] {
  return Object.entries(shape.properties ?? {}).map(([name, property]) => {
    const own = shapeOf(property, root);
    const item = own.items ? shapeOf(own.items, root) : own;
    if (item.items || (own.items && item.isNullable))
      throw new Error(`The list ${name} holds lists or nulls, which GraphQL is not given`);
    return { name, shape: own, item };
  });
}

/** A union's branches, in each of which the discriminator is the same enum. */
export function branchesOf({ name, union }: Shape, root: JsonSchema): Shape[] {
  if (!union) return [];
  const { discriminator, branches } = union;
  const enumName = name && name + capitalised(discriminator);
  if (!enumName) throw new Error('A union in the contract needs a name: add .meta({ id })');
  (root.$defs ??= {})[enumName] = {
    type: 'string',
    enum: [...branches.keys()],
    description: `The kinds of ${name}.`,
  };
  const field = { $ref: `#/$defs/${enumName}`, description: 'Which kind it is.' };
  return Array.from(branches.values(), (branch) => ({
    ...branch,
    properties: { ...branch.properties, [discriminator]: field },
  }));
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
