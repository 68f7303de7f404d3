import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../platform/db/tables.ts';

const ROWS_PER_PART = 500;

async function column<Value>(db: Db, query: RawBuilder<{ value: Value }>): Promise<Value[]> {
  return (await query.execute(db)).rows.map(({ value }) => value);
}

/** Every table of ours, found in the catalogue so that a new feature's cannot be forgotten. Those that triggers fill are left to them. */
export function listTables(db: Db): Promise<string[]> {
  return column(
    db,
    sql`select tablename::text as value from pg_tables
      where schemaname = current_schema() and tablename !~ '_tallies$|^(search_index|inbox_signals)$' order by 1`,
  );
}

export function listMigrations(db: Db): Promise<string[]> {
  return column(db, sql`select name as value from migrations order by 1`);
}

/** Makes the open transaction see one moment throughout, while a server goes on writing. */
export async function freezeView(db: Db): Promise<void> {
  await sql`set transaction isolation level repeatable read, read only`.execute(db);
}

async function* inParts(db: Db, query: RawBuilder<unknown>): AsyncGenerator<string[]> {
  await sql`declare parts no scroll cursor for ${query}`.execute(db);
  for (
    let part;
    (part = await column<string>(db, sql`fetch ${sql.lit(ROWS_PER_PART)} from parts`)).length > 0;
  )
    yield part;
  await sql`close parts`.execute(db);
}

/** Each row as JSON, which both engines write and read alike. */
export function readRows(db: Db, table: string): AsyncGenerator<string[]> {
  return inParts(
    db,
    sql`select row_to_json(stored)::text as value from ${sql.table(table)} as stored`,
  );
}

export function readUnfinishedJobs(db: Db): AsyncGenerator<string[]> {
  return inParts(
    db,
    sql`select json_build_object('name', name, 'data', data)::text as value from pgboss.job where state < 'completed'`,
  );
}

export function readFileIds(db: Db): AsyncGenerator<string[]> {
  return inParts(db, sql`select id as value from files`);
}

/** Lets rows arrive in any order. The function that it gives puts the keys back, which checks them. */
export async function liftForeignKeys(db: Db): Promise<() => Promise<void>> {
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(
    db,
  );
  for (const { owner, name } of keys)
    await sql.raw(`alter table ${owner} drop constraint ${name}`).execute(db);
  return async () => {
    for (const { owner, name, definition } of keys)
      await sql.raw(`alter table ${owner} add constraint ${name} ${definition}`).execute(db);
  };
}

export async function emptyTables(db: Db, tables: string[]): Promise<void> {
  await sql`truncate ${sql.join(tables.map((table) => sql.table(table)))}`.execute(db);
}

export async function insertRows(db: Db, table: string, json: string): Promise<void> {
  const names = await column<string>(
    db,
    sql`
    select attname::text as value from pg_attribute
    where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
  );
  const columns = sql.join(names.map((name) => sql.id(name)));
  await sql`insert into ${sql.table(table)} (${columns}) overriding system value
    select ${columns} from json_populate_recordset(null::${sql.table(table)}, ${json}::text::json)`.execute(
    db,
  );
}

/** Rows that bring their own numbers leave the counters behind. */
export async function catchUpCounters(db: Db): Promise<void> {
  const { rows } = await sql<{ owner: string; name: string }>`
    select table_name::text as owner, column_name::text as name from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES'`.execute(db);
  for (const { owner, name } of rows) {
    await sql`select setval(pg_get_serial_sequence(${owner}, ${name}), max(${sql.id(name)})) from ${sql.table(owner)}`.execute(
      db,
    );
  }
}
