import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { newId } from '#domain/platform/ids.ts';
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

/** Gives the ids of the badges that moved. */
export async function moveBadgesToRevisions(
  { db }: Context,
  rejectedIds: readonly string[],
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update badges set activity_id = revision_id, status = 'Draft', submitted_at = null,
      review_due_at = null, version = badges.version + 1
    from activities where activities.id = activity_id and ${among('activities.id', rejectedIds)}
    returning badges.id`.execute(db);
  return rows.map(({ id }) => id);
}

/** Gives an activity a draft like another's badge, if that has one. */
export async function copyBadge(
  { db, actor, clock }: Context,
  { sourceId, activityId, shiftDays }: { sourceId: string; activityId: string; shiftDays: number },
): Promise<string | undefined> {
  const copied = sql`name, description, criteria, assessment, quality_assurance, tags, image_id, can_expire`;
  const { rows } = await sql<{ id: string }>`
    insert into badges (id, activity_id, creator_id, created_at, expiry_date, ${copied})
    select ${newId('Badge')}, ${activityId}, ${signedInUser(actor).userId}, ${clock.now()}::timestamptz,
      expiry_date + ${shiftDays}::int, ${copied}
    from badges where activity_id = ${sourceId} returning id`.execute(db);
  return rows[0]?.id;
}
