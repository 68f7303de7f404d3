import { type RawBuilder, sql } from 'kysely';
import { type EntityKind, ID_PREFIXES } from '#domain/platform/ids.ts';
import type { Plan } from '../plan.ts';

// Everything here is a function of an item's number, so that any row can name another without a join.

type Value = RawBuilder<unknown>;

export const N = sql`n`;

export const numbers = (count: number): Value => sql`generate_series(1, ${count}::int) as n`;

export function idOf(kind: EntityKind, number: Value = N): Value {
  return sql`${sql.lit(`${ID_PREFIXES[kind]}_`)} || md5(${sql.lit(kind)} || (${number}))`;
}

/** From 0 up to 1. It looks random, and is always the same for one purpose and number. */
export function chance(purpose: string, number: Value = N): Value {
  return sql`((hashint8extended((${number})::bigint, hashtext(${sql.lit(purpose)})) & 4294967295)::float8 / 4294967296)`;
}

/** A number from 1 to `count`, where low ones come up far more often. */
export function favourite(count: number | Value, purpose: string, number: Value = N): Value {
  return sql`(1 + floor(${count}::int * ${chance(purpose, number)} ^ 2)::int)`;
}

/** Steps round a list. */
export function nthOf(items: readonly string[], number: Value): Value {
  return sql`(${items}::text[])[1 + (${number}) % ${sql.lit(items.length)}]`;
}

export function oneOf(items: readonly string[], purpose: string, number: Value = N): Value {
  return sql`(${items}::text[])[${favourite(items.length, purpose, number)}]`;
}

export function daysAgo({ now }: Plan, days: number | Value): Value {
  return sql`(${now}::timestamptz - (${days})::float8 * interval '1 day')`;
}
