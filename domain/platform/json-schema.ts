import { z } from 'zod';

/** The part of JSON Schema that our contracts use. */
export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  format?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  const?: unknown;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  prefixItems?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

/** A schema with its reference followed and its null alternative taken out. */
export interface Shape extends Omit<JsonSchema, 'type'> {
  type?: string;
  /** The name under which the contract declares it, if it has one. */
  name?: string;
  nameDescription?: string;
  isNullable: boolean;
  /** For a discriminated union: the property that tells its objects apart, and each by that one's value. */
  union?: { discriminator: string; branches: Map<string, Shape> };
}

export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  return z.toJSONSchema(schema, { io }) as JsonSchema;
}

function unsupported(what: string, schema: JsonSchema): never {
  throw new Error(`A contract cannot hold ${what}: ${JSON.stringify(schema).slice(0, 200)}`);
}

function unionOf(schema: JsonSchema, branches: Shape[]): Shape['union'] {
  const valueIn = ({ properties }: Shape, name: string): unknown => properties?.[name]?.const;
  const discriminator = Object.keys(branches[0]?.properties ?? {}).find((name) => {
    const values = branches.map((branch) => valueIn(branch, name));
    return (
      values.every((value) => typeof value === 'string') && new Set(values).size === values.length
    );
  });
  if (!discriminator) unsupported('a union, unless one text tells its objects apart', schema);
  return {
    discriminator,
    branches: new Map(branches.map((branch) => [String(valueIn(branch, discriminator)), branch])),
  };
}

/** `root` holds the definitions that references point to. Throws for what we have no mapping of. */
export function shapeOf(schema: JsonSchema, root: JsonSchema): Shape {
  const { anyOf, oneOf, $ref, type, ...own } = schema;
  if (own.allOf) unsupported('an intersection', schema);
  if (own.prefixItems) unsupported('a tuple', schema);

  const alternatives = anyOf ?? oneOf;
  if (alternatives) {
    const values = alternatives
      .filter((each) => each.type !== 'null')
      .map((each) => shapeOf(each, root));
    const isNullable =
      values.length < alternatives.length || values.some((each) => each.isNullable);
    return anyOf && values.length === 1
      ? { ...values[0], ...own, isNullable }
      : { ...own, type: 'object', isNullable, union: unionOf(schema, values) };
  }
  if ($ref) {
    const name = $ref.replace('#/$defs/', '');
    const definition = root.$defs?.[name] ?? unsupported('an unnamed reference', schema);
    const { description, ...target } = shapeOf(definition, root);
    return { name, nameDescription: description, ...target, ...own };
  }
  const types = [type].flat().filter((each) => each !== 'null');
  if (types.length > 1) unsupported('a value of several types', schema);
  return { ...own, type: types[0], isNullable: [type].flat().includes('null') };
}
