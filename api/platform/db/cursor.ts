import { z } from 'zod';
import { problem, Refusal } from '#domain/platform/errors.ts';

const KEY_SCHEMAS = {
  text: z.string().regex(/^[^\0\p{Cs}]*$/u),
  timestamptz: z.iso.datetime({ precision: 3 }).refine((instant) => instant >= '1'),
  bigint: z.int(),
};

export type KeyType = keyof typeof KEY_SCHEMAS;

export interface Position {
  key: string | number;
  id: string;
}

/** `order` names the sort and its direction, so that a cursor cannot be used with another. */
export function encodeCursor(order: string, { key, id }: Position): string {
  return Buffer.from(JSON.stringify([order, key, id])).toString('base64url');
}

export function decodeCursor(
  cursor: string,
  expected: { order: string; keyType: KeyType; field: string },
): Position {
  const shape = z.tuple([
    z.literal(expected.order),
    KEY_SCHEMAS[expected.keyType],
    z.string().regex(/^\w+$/),
  ]);
  try {
    const [, key, id] = shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    return { key, id };
  } catch {
    throw new Refusal(problem('INVALID_VALUE', expected.field));
  }
}
