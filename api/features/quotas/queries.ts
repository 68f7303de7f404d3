import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';

/** With a day to spare, since each activity's own zone decides. */
export async function findIdsNearRelease({ db, clock }: Context): Promise<string[]> {
  const rows = await db
    .selectFrom('activities')
    .select('id')
    .where(sql<boolean>`quota_release_date <= ${clock.now()}::timestamptz::date + 1`)
    .where('status', '=', 'Approved')
    .execute();
  return rows.map(({ id }) => id);
}
