import type { Insertable, Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
import type { ActivityTable } from '../tables.ts';

export async function insertActivity(
  { db }: Context,
  activity: Insertable<ActivityTable>,
): Promise<void> {
  await db.insertInto('activities').values(activity).execute();
}

export async function changeActivity(
  { db }: Context,
  id: string,
  changes: Updateable<ActivityTable>,
): Promise<void> {
  await db
    .updateTable('activities')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}
