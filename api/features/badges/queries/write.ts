import type { Insertable, Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEXT_VERSION } from '#api/platform/db/conditions.ts';
import type { BadgeTable } from '../tables.ts';

export async function insertBadge({ db }: Context, badge: Insertable<BadgeTable>): Promise<void> {
  await db.insertInto('badges').values(badge).execute();
}

export async function changeBadge(
  { db }: Context,
  id: string,
  changes: Updateable<BadgeTable>,
): Promise<void> {
  await db
    .updateTable('badges')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

/** Each is given once. The version stays, so that an approver's open page is not made stale. */
export async function takeOverdueBadgeIds({ db, clock }: Context): Promise<string[]> {
  const rows = await db
    .updateTable('badges')
    .set({ reviewDueAt: null })
    .where('reviewDueAt', '<=', clock.now())
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** Gives the id of the badge, if the activity had one. */
export async function deleteBadgeOf(
  { db }: Context,
  activityId: string,
): Promise<string | undefined> {
  const row = await db
    .deleteFrom('badges')
    .where('activityId', '=', activityId)
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}
