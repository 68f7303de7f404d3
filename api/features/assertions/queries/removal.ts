import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { Instant } from '#domain/platform/time.ts';

export function findHeldBy(
  { db }: Context,
  holderId: string,
): Promise<{ id: string; revokedAt: Instant | null }[]> {
  return db
    .selectFrom('assertions')
    .select(['id', 'revokedAt'])
    .where('holderId', '=', holderId)
    .execute();
}

export async function findRevokedOfErased({ db }: Context): Promise<string[]> {
  const rows = await db
    .selectFrom('assertions')
    .select('id')
    // Only erasure takes an assertion's enrollment away.
    .where('enrollmentId', 'is', null)
    .where('revokedAt', 'is not', null)
    .limit(SWEEP_BATCH)
    .forUpdate()
    .execute();
  return rows.map(({ id }) => id);
}

/** Leaves only their places in the status lists, and gives the ids of those lists. */
export async function deleteAssertions({ db }: Context, ids: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ statusListId: string }>`
    with deleted as (
      delete from assertions where ${among('id', ids)} returning status_list_id, status_index)
    insert into erased_status_entries select * from deleted returning status_list_id`.execute(db);
  return [...new Set(rows.map(({ statusListId }) => statusListId))].toSorted();
}
