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
  anyOf?: JsonSchema[];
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
}

export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  return z.toJSONSchema(schema, { io }) as JsonSchema;
}

/** `root` holds the definitions that references point to. */
export function shapeOf(schema: JsonSchema, root: JsonSchema): Shape {
  const { anyOf, $ref, type, ...own } = schema;
  if (anyOf) {
    const value = anyOf.find((each) => each.type !== 'null') ?? {};
    return {
      ...shapeOf(value, root),
      ...own,
      isNullable: anyOf.some((each) => each.type === 'null'),
    };
  }
  if ($ref) {
    const name = $ref.replace('#/$defs/', '');
    const { description, ...target } = shapeOf(root.$defs?.[name] ?? {}, root);
    return { name, nameDescription: description, ...target, ...own };
  }
  const types = [type].flat();
  return {
    ...own,
    type: types.find((each) => each !== 'null'),
    isNullable: types.includes('null'),
  };
}
