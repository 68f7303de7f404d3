import type { z } from 'zod';
import { queryReader } from '#api/platform/http/query-string.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { shapeOf, toJsonSchema } from '#domain/platform/json-schema.ts';
import { parseInput } from '#domain/platform/validation.ts';

/** Newsletters and social sites add these to any link. */
const TRACKING = /^utm_/;

/**
 * Reads an address as the finder does: a list may be repeated, have commas or be JSON, and choices
 * ignore case. Unlike the finder it refuses junk, which on another's site nobody would notice.
 */
export function addressReader<Schema extends z.ZodObject>(
  schema: Schema,
): (search: URLSearchParams) => z.output<Schema> {
  const root = toJsonSchema(schema, 'input');
  const fields = new Map(Object.entries(shapeOf(root, root).properties ?? {}));
  const convert = queryReader(schema);

  function valuesOf(name: string, given: string[]): string | string[] {
    const field = shapeOf(fields.get(name) ?? {}, root);
    const { enum: choices = [], type } = field.items ? shapeOf(field.items, root) : field;
    const isWordList = field.type === 'array' && name !== 'externalIds' && type === 'string';
    const values = (
      isWordList ? given.flatMap((each) => each.match(/[^\s,"[\]]+/g) ?? []) : given
    ).map(
      (each) =>
        choices.find((choice) => String(choice).toLowerCase() === each.toLowerCase()) ?? each,
    );
    return values.length === 1 ? String(values[0]) : values;
  }

  return (search) => {
    const names = [...new Set(search.keys())].filter((name) => !TRACKING.test(name));
    const unknown = names.find((name) => !fields.has(name));
    if (unknown !== undefined) throw new Refusal(problem('BAD_REQUEST', unknown));
    const query = names
      .map((name) => [name, search.getAll(name).filter((each) => each !== '')] as const)
      .filter(([, given]) => given.length > 0)
      .map(([name, given]) => [name, valuesOf(name, given)]);
    return parseInput(schema, convert(Object.fromEntries(query)));
  };
}

/** The same address with some values changed, or left out where they are null. */
export function addressWith(
  path: string,
  search: URLSearchParams,
  changes: Record<string, number | null>,
): string {
  const changed = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) changed.delete(name);
    else changed.set(name, String(value));
  }
  return changed.size > 0 ? `${path}?${changed.toString()}` : path;
}
