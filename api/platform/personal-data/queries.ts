import { type Kysely, type RawBuilder, sql } from 'kysely';
import { among, allOf, anyOf, type Condition, equals, unseen } from '../db/conditions.ts';
import type { Db } from '../db/tables.ts';
import type { Holding, Person } from './hooks.ts';

const BATCH_SIZE = 500;

type Row = Record<string, unknown>;

/** `Holding` has already checked its names against the tables. */
const untyped = (db: Db): Kysely<Record<string, Row>> =>
  db as unknown as Kysely<Record<string, Row>>;

const withoutId = (column: string): string => column.replace(/Id$/, '');

function pick(row: Row, columns: readonly string[]): Row {
  return Object.fromEntries(columns.map((column) => [column, row[column]]));
}

function isTheirs({ by, orByAddress }: Holding, { id, email }: Person): Condition {
  return anyOf(
    equals(by, id),
    orByAddress && allOf(sql<boolean>`${sql.ref(by)} is null`, equals(orByAddress, email)),
  );
}

/** A person's rows as the download shows them, a batch at a time. */
export async function* readHolding(db: Db, holding: Holding, person: Person): AsyncGenerator<Row> {
  if (holding.isWithheld) return;
  const { table, key = ['id'], shows, showsOnlyWith, names = {} } = holding;
  const named = Object.entries<string>(names).map(([idColumn, source]) =>
    sql`(select ${sql.ref(source)} from ${sql.table(source.replace(/\..*/, ''))}
      where id = ${sql.ref(`${table}.${idColumn}`)})`.as(withoutId(idColumn)),
  );
  const shown = [...Object.keys(names).map(withoutId), ...shows];
  const order = sql.join(key.map((column) => sql.ref(column)));
  const all = untyped(db)
    .selectFrom(table)
    .select([...new Set<string>([...shows, ...key])])
    .select(named)
    .where(isTheirs(holding, person))
    .where(allOf(showsOnlyWith && sql<boolean>`${sql.ref(showsOnlyWith)} is not null`))
    .orderBy(order)
    .limit(BATCH_SIZE);

  for (let query = all; ;) {
    const rows: Row[] = await query.execute();
    yield* rows.map((row) => pick(row, shown));
    const last = rows[BATCH_SIZE - 1];
    if (!last) return;
    query = all.where(sql<boolean>`(${order}) > (${sql.join(key.map((each) => last[each]))})`);
  }
}

export async function eraseHolding(db: Db, holding: Holding, person: Person): Promise<void> {
  const { table, onErasure } = holding;
  if (onErasure === 'keep') return;
  const theirs = isTheirs(holding, person);
  if (onErasure === 'delete') await untyped(db).deleteFrom(table).where(theirs).execute();
  else await untyped(db).updateTable(table).set(onErasure).where(theirs).execute();
}

/** A mail server's refusal usually quotes the address, and is stored with the job. */
export async function forgetJobErrorsAbout(db: Db, address: string): Promise<void> {
  for (const table of ['pgboss.job', 'pgboss.archive']) {
    await sql`update ${sql.table(table)} set output = null
      where strpos(lower(output::text), ${address}) > 0`.execute(db);
  }
}

// Not the account's row, which two commands that shared its lock could not both go on to update.
const personLock = (userId: string | RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`hashtext('person'), hashtext(${userId})`;

/**
 * Waits for an erasure under way, keeps a later one waiting until the transaction ends, and says
 * whether the account can act. People are held before any other lock is taken.
 */
export function holdPerson(db: Db, userId: string): Promise<boolean> {
  return holdPeople(db, [userId]);
}

/** As `holdPerson`, and says whether all of them can act. */
export async function holdPeople(db: Db, userIds: readonly string[]): Promise<boolean> {
  const ids = [...new Set(userIds)].toSorted();
  await sql`select pg_advisory_xact_lock_shared(${personLock(sql`id`)}) from unnest(${unseen(ids)}) as id`.execute(
    db,
  );
  // A statement of its own, to see what was committed during the wait.
  const { rows } = await sql`
    select from users where ${among('id', ids)} and suspended_at is null`.execute(db);
  return rows.length === ids.length;
}

/** Waits for every command that holds the person, and keeps new ones waiting. */
export async function lockPersonForErasure(db: Db, userId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(${personLock(userId)})`.execute(db);
}
