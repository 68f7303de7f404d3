import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { type Actor, institutionIdOf } from '#domain/access/actor.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { searchTermsOf } from '#domain/platform/words.ts';

export type Condition = Expression<SqlBool>;

/** A part of a filter, or something falsy where the caller left that part out. */
export type Optional = Condition | false | '' | null | undefined;

export const ALWAYS = sql<boolean>`true`;
export const NEVER = sql<boolean>`false`;

function joined(
  conditions: readonly Optional[],
  operator: RawBuilder<unknown>,
): RawBuilder<boolean> | null {
  const present = conditions.filter((each) => !!each).map((each) => sql`(${each})`);
  return present.length === 0 ? null : sql<boolean>`(${sql.join(present, operator)})`;
}

export function allOf(...conditions: Optional[]): RawBuilder<boolean> {
  return joined(conditions, sql` and `) ?? ALWAYS;
}

export function anyOf(...conditions: Optional[]): RawBuilder<boolean> {
  return joined(conditions, sql` or `) ?? NEVER;
}

/** False when there is no value, as for a visitor's user id. */
export function equals(column: string, value: string | null): RawBuilder<boolean> {
  return value === null ? NEVER : sql<boolean>`${sql.ref(column)} = ${value}`;
}

/**
 * As `equals`, for the parent of a list that is sorted by date. Knowing that a parent has many rows,
 * the planner would look for them along the whole table's dates, though they lie together, perhaps
 * years back. A subquery hides which parent it is, and so keeps the list on that parent's index.
 */
export function belongsTo(column: string, parentId: string): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} = (select ${parentId}::text)`;
}

/** Whether the column holds the actor's institution. Everything is local to a key that has none. */
export function isLocalTo(actor: Actor, column: string): RawBuilder<boolean> {
  return actor.kind === 'service' && actor.institutionId === null
    ? ALWAYS
    : equals(column, institutionIdOf(actor));
}

export const isBatch = (ids: readonly string[]): boolean => ids.length <= LIMITS.batchSize + 1;

/** A subquery hides how many ids a batch has: seeing just one, PostgreSQL would go on planning each use afresh. */
export const unseen = (ids: readonly string[]): RawBuilder<string[]> =>
  sql`(select ${ids}::text[])::text[]`;

/** Unlike `in`, this takes one parameter however many values there are, and accepts none. */
export function among(column: string, values: readonly string[]): RawBuilder<boolean> {
  const areFewIds = /(^|[._])id$/.test(column) && isBatch(values);
  return sql<boolean>`${sql.ref(column)} = any(${areFewIds ? unseen(values) : sql`${values}::text[]`})`;
}

/** For filters, where an empty list means no filter. */
export function amongIfAny(column: string, values?: readonly string[]): Optional {
  return !!values?.length && among(column, values);
}

/** For filters on an array column, where an empty list means no filter. */
export function overlapsIfAny(column: string, values?: readonly string[]): Optional {
  return !!values?.length && sql<boolean>`${sql.ref(column)} && ${values}::text[]`;
}

type Folded = string | Expression<unknown>;

/** For `hasWords`. A large table stores its texts folded, since folding every row would take seconds. */
export function folded(text: string | Expression<unknown>): RawBuilder<string> {
  return sql`fold(${typeof text === 'string' ? sql.ref(text) : text})`;
}

function hasTerm(text: Folded, words: string[]): Condition {
  const haystack = typeof text === 'string' ? sql.ref(text) : text;
  // The words alone use the index. The collation says what a letter is, whatever the server's locale.
  return allOf(
    ...words.map((word) => sql<boolean>`${haystack} like containing(${word})`),
    words.length > 1 &&
      sql<boolean>`${haystack} collate "und-x-icu" ~ in_a_row(${words.join(' ')})`,
  );
}

/** The rule of every search: each of its terms is in the folded text, or in one of several. */
export function hasWords(texts: Folded | Folded[], search = ''): Condition {
  return allOf(
    ...searchTermsOf(search).map((words) =>
      anyOf(...[texts].flat().map((text) => hasTerm(text, words))),
    ),
  );
}

export const NEXT_VERSION = sql<number>`version + 1`;
