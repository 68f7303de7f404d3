import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { Credential } from '../credentials/document.ts';
import type { StatusListTable } from '../tables.ts';

export async function insertStatusList(
  { db }: Context,
  list: Insertable<StatusListTable>,
): Promise<void> {
  await db.insertInto('statusLists').values(list).execute();
}

/** Counts one more entry in a list that has room. The row stays locked while an index is chosen. */
export function reserveStatusEntry(
  { db }: Context,
  { did, baseUrl }: { did: string; baseUrl: string },
  maxEntries: number,
): Promise<{ id: string; url: string } | undefined> {
  const withRoom = db
    .selectFrom('statusLists')
    .select('id')
    .where((where) => where.and({ issuerDid: did, baseUrl }))
    .where('entriesUsed', '<', maxEntries)
    .limit(1);
  return db
    .updateTable('statusLists')
    .set({ entriesUsed: sql`entries_used + 1` })
    .where('id', '=', withRoom)
    .returning(['id', 'url'])
    .executeTakeFirst();
}

export async function isStatusIndexTaken(
  { db }: Context,
  statusListId: string,
  statusIndex: number,
): Promise<boolean> {
  const entry = sql`status_list_id = ${statusListId} and status_index = ${statusIndex}`;
  const { rows } = await sql`
    select from assertions where ${entry}
    union all select from erased_status_entries where ${entry}`.execute(db);
  return rows.length > 0;
}

export async function findStatusList(
  { db }: Context,
  by: { id: string } | { url: string },
): Promise<Credential | undefined> {
  const row = await db
    .selectFrom('statusLists')
    .select('credential')
    .where((where) => where.and(by))
    .executeTakeFirst();
  return row?.credential;
}

export function lockStatusList(
  { db }: Context,
  id: string,
): Promise<Pick<StatusListTable, 'url' | 'issuerDid' | 'baseUrl'>> {
  return db
    .selectFrom('statusLists')
    .select(['url', 'issuerDid', 'baseUrl'])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

export async function findRevokedIndexes({ db }: Context, listId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('assertions')
    .select('statusIndex')
    .where('statusListId', '=', listId)
    .where('revokedAt', 'is not', null)
    .unionAll(
      db.selectFrom('erasedStatusEntries').select('statusIndex').where('statusListId', '=', listId),
    )
    .execute();
  return rows.map(({ statusIndex }) => statusIndex);
}

export async function replaceStatusList(
  { db }: Context,
  id: string,
  credential: Credential,
): Promise<void> {
  await db
    .updateTable('statusLists')
    .set({ credential: JSON.stringify(credential) })
    .where('id', '=', id)
    .execute();
}
