import { z } from 'zod';

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema as generated code, made on its first use. For servers: browsers may not eval. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as Schema;
}
