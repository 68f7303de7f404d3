import { type RawBuilder, sql } from 'kysely';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { allOf, type Condition, unseen } from './conditions.ts';
import type { Position } from './cursor.ts';
import { pageWindow, type Sort } from './page-window.ts';
import type { Db } from './tables.ts';

type SortKey = Omit<Sort, 'name'>;

export function byText(column: string): SortKey {
  return { key: sql.ref(column), keyType: 'text', isDescendingByDefault: false };
}

export function byNewest(column: string | RawBuilder<unknown>): SortKey {
  const key = typeof column === 'string' ? sql.ref(column) : column;
  return { key, keyType: 'timestamptz', isDescendingByDefault: true };
}

export function byOldest(column: string | RawBuilder<unknown>): SortKey {
  return { ...byNewest(column), isDescendingByDefault: false };
}

/** Cursors hold whole numbers, so the rank is scaled up. */
export function byRank(rank: RawBuilder<number>): SortKey {
  return { key: sql`(1000000 * ${rank})::integer`, keyType: 'bigint', isDescendingByDefault: true };
}

/**
 * Which rows a list holds. A page is found as ids and then loaded like any batch, so skipped rows
 * cost little, and an item looks the same by every route.
 */
export interface Listing<Node, SortField extends string> {
  table: string;
  /** A statement whose rows go by that name, where they are not a table's. */
  rows?: RawBuilder<unknown>;
  /** For a table whose `id` column is not the id that its items go by. */
  id?: RawBuilder<string>;
  joins?: RawBuilder<unknown>;
  where: Condition;
  /**
   * Finds every match and then sorts them. Walking a sorted index until a page is full would read
   * most of a table whenever the matches lie together, as people of one name do.
   */
  sortsLast?: boolean;
  /** A statement that gives the same `count` without reading the rows. */
  tally?: RawBuilder<unknown>;
  sorts: Record<SortField, SortKey>;
  load: (ids: string[]) => Promise<Node[]>;
}

type Request<SortField> = Paging & { sortField: SortField };

function prepare<Node, SortField extends string>(
  {
    table,
    rows,
    id = sql.ref(`${table}.id`),
    joins = sql``,
    where,
    sorts,
    sortsLast,
  }: Listing<Node, SortField>,
  request: Request<SortField>,
): { listed: RawBuilder<unknown>; window: ReturnType<typeof pageWindow> } {
  const sort = { ...sorts[request.sortField], name: request.sortField };
  return {
    listed: sql`(
      select ${id} as id, ${sort.key} as key
      from ${rows ? sql`(${rows}) as` : sql``} ${sql.table(table)} ${joins} where ${where} ${sortsLast ? sql`offset 0` : sql``}) as listed`,
    window: pageWindow(sort, request),
  };
}

async function loadById<Node extends { id: string }>(
  load: (ids: string[]) => Promise<Node[]>,
  rows: Position[],
): Promise<Map<string, Node>> {
  const nodes = rows.length > 0 ? await load(rows.map(({ id }) => id)) : [];
  return new Map(nodes.map((node) => [node.id, node]));
}

export async function paginate<Node extends { id: string }, SortField extends string>(
  db: Db,
  listing: Listing<Node, SortField>,
  request: Request<NoInfer<SortField>>,
): Promise<Page<Node>> {
  const { listed, window } = prepare(listing, request);
  const { rows } = await sql<Position>`
    select id, key from ${listed} where ${window.bounds} ${window.orderAndLimit}`.execute(db);
  const total = listing.tally ?? sql`select count(*) from ${listed}`;
  const [nodes, counted] = await Promise.all([
    loadById(listing.load, request.first === 0 ? [] : rows),
    request.withTotal ? sql<{ count: number }>`${total}`.execute(db) : null,
  ]);
  return window.toPage(rows, nodes, counted?.rows[0]?.count ?? null);
}

/** A page for each parent, in their order, in as many statements as one page takes. */
export async function paginateByParent<Node extends { id: string }, SortField extends string>(
  db: Db,
  listing: Listing<Node, SortField> & { parentColumn: string },
  request: Request<NoInfer<SortField>> & { parentIds: string[] },
): Promise<Page<Node>[]> {
  const where = allOf(
    sql<boolean>`${sql.ref(listing.parentColumn)} = listed_parent.id`,
    listing.where,
  );
  const { listed, window } = prepare({ ...listing, where }, request);
  const { rows: parents } = await sql<{ found: Position[]; count: number | null }>`
    select
      to_json(array(
        select json_build_object('id', listed.id, 'key', listed.key)
        from ${listed} where ${window.bounds} ${window.orderAndLimit})) as found,
      ${request.withTotal ? sql`(select count(*) from ${listed})` : sql`null`} as count
    from unnest(${unseen(request.parentIds)}) with ordinality as listed_parent (id, position)
    order by listed_parent.position`.execute(db);

  // JSON writes instants with an offset, and cursors hold them as everywhere else.
  const isInstant = listing.sorts[request.sortField].keyType === 'timestamptz';
  const normalised = ({ id, key }: Position): Position => ({
    id,
    key: isInstant ? new Date(key).toISOString() : key,
  });

  const nodes = await loadById(
    listing.load,
    parents.flatMap(({ found }) => found),
  );
  return parents.map(({ found, count }) => window.toPage(found.map(normalised), nodes, count));
}
