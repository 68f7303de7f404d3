import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Db, Tables } from './tables.ts';

/** The process answers nobody else while it prepares or reads one statement's rows. */
const ROWS_PER_STATEMENT = 200;

export function* chunksOf<Item>(
  items: readonly Item[],
  size = ROWS_PER_STATEMENT,
): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Whole items cost far more to read than rows do to write. */
const ITEMS_PER_READ = 50;

export async function readInChunks<Item>(
  ids: readonly string[],
  read: (ids: string[]) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const chunk of chunksOf(ids, ITEMS_PER_READ)) items.push(...(await read(chunk)));
  return items;
}

/** Values as they are read, so a JSON column takes the value and not its text. */
export type RowOf<Table extends keyof Tables> = Partial<Selectable<Tables[Table]>> & { id: string };

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (each) => `_${each.toLowerCase()}`);

/** Rows that give the same columns, as a table called `given`, in one parameter. */
function* setsOf(
  table: keyof Tables,
  rows: readonly { id: string }[],
): Generator<{ columns: string[]; given: RawBuilder<unknown>; ids: string[] }> {
  for (const chunk of chunksOf(rows)) {
    const byColumns = new Map<string, unknown[][]>();
    for (const row of chunk) {
      const entries = Object.entries(row).filter(([, value]) => value !== undefined);
      const names = entries.map(([name]) => name).join(' ');
      const alike = byColumns.get(names) ?? [];
      byColumns.set(names, alike);
      alike.push(entries.map(([, value]): unknown => value));
    }
    for (const [names, alike] of byColumns) {
      const columns = snakeCase(names).split(' ');
      const json = JSON.stringify(
        alike.map((values) => Object.fromEntries(columns.map((name, at) => [name, values[at]]))),
      );
      yield {
        columns,
        ids: chunk.map(({ id }) => id),
        given: sql`json_populate_recordset(null::${sql.table(table)}, ${json}::text::json) as given`,
      };
    }
  }
}

/** A column that a row leaves out takes its default. */
export async function insertRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly RowOf<Table>[],
): Promise<void> {
  for (const { columns, given } of setsOf(table, rows)) {
    const list = sql.join(columns.map((column) => sql.ref(column)));
    await sql`insert into ${sql.table(table)} (${list}) select ${list} from ${given}`.execute(db);
  }
}

/** Gives each row its own values and its next version. A column that it leaves out stays. */
export async function changeRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly RowOf<Table>[],
): Promise<void> {
  for (const { columns, given, ids } of setsOf(table, rows)) {
    const assignments = columns
      .filter((column) => column !== 'id')
      .map((column) => sql`${sql.ref(column)} = given.${sql.ref(column)}`);
    // The planner cannot see into the JSON, and without the ids might read the whole table.
    await sql`
      update ${sql.table(table)} as stored
      set ${sql.join([...assignments, sql`version = stored.version + 1`])}
      from ${given} where stored.id = given.id and stored.id = any(${ids}::text[])`.execute(db);
  }
}
