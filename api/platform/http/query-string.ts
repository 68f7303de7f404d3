import type { z } from 'zod';
import {
  type JsonSchema,
  type Shape,
  shapeOf,
  toJsonSchema,
} from '#domain/platform/json-schema.ts';

type Query = Record<string, string | string[]>;

/** What cannot be converted is passed on as it is, for the schema to refuse. */
function convert(value: string | string[], type: string | undefined): unknown {
  if (type === 'array') return [value].flat();
  if (typeof value !== 'string') return value;
  if (type === 'boolean' && /^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  if ((type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(value))
    return Number(value);
  return value;
}

function flatTypeOf(name: string, { type, items }: Shape, root: JsonSchema): string | undefined {
  const entry = items ? shapeOf(items, root).type : type;
  if (entry === 'object' || entry === 'array')
    throw new Error(`A query string cannot hold ${name}, which nests`);
  return type;
}

/** Reads a query string's texts as the types that a schema expects. Names ignore case. */
export function queryReader(schema: z.ZodType): (query: unknown) => Record<string, unknown> {
  const root = toJsonSchema(schema, 'input');
  const fields = new Map(
    Object.entries(shapeOf(root, root).properties ?? {}).map(([name, field]) => [
      name.toLowerCase(),
      { name, type: flatTypeOf(name, shapeOf(field, root), root) },
    ]),
  );

  return (query) => {
    const input: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(query as Query)) {
      const field = fields.get(key.toLowerCase());
      if (field) input[field.name] = convert(value, field.type);
    }
    return input;
  };
}
