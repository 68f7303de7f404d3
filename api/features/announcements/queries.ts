import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf, type Condition, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginateByParent } from '#api/platform/db/paginate.ts';
import { type Actor, userIdOf } from '#domain/access/actor.ts';
import type { Announcement, announcementEndpoints } from '#domain/announcements/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { activityAccess } from '../activities/queries/access.ts';

function isReadBy(actor: Actor): Condition {
  return anyOf(
    activityAccess.allows(actor, 'manage'),
    allOf(sql<boolean>`not is_for_selection`, activityAccess.allows(actor, 'readAnnouncements')),
    sql<boolean>`announcements.id in (select announcement_id from announcement_recipients where ${equals('user_id', userIdOf(actor))})`,
  );
}

export function findAnnouncements(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<(Announcement & { activityTitle: string })[]> {
  return db
    .selectFrom('announcements')
    .innerJoin('activities', 'activities.id', 'announcements.activityId')
    .selectAll('announcements')
    .select('activities.title as activityTitle')
    .where(among('announcements.id', ids))
    .where(isReadBy(actor))
    .execute();
}

export function listAnnouncementsByActivities(
  ctx: Context,
  request: InputOf<typeof announcementEndpoints.listByActivities>,
): Promise<Page<Announcement>[]> {
  return paginateByParent(
    ctx.db,
    {
      table: 'announcements',
      joins: sql`join activities on activities.id = announcements.activity_id`,
      parentColumn: 'announcements.activity_id',
      where: allOf(
        isReadBy(ctx.actor),
        request.authorId && equals('announcements.author_id', request.authorId),
      ),
      sorts: { CreationDate: byNewest('announcements.sent_at') },
      load: (ids) => findAnnouncements(ctx, ids),
    },
    request,
  );
}

export async function insertAnnouncement(
  { db }: Context,
  announcement: Announcement,
): Promise<void> {
  await db.insertInto('announcements').values(announcement).execute();
}

export async function findSelectedIds(
  { db }: Context,
  activityId: string,
  enrollmentIds: readonly string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('enrollments')
    .select('applicantId')
    .where('activityId', '=', activityId)
    .where(among('id', enrollmentIds))
    .execute();
  return rows.map(({ applicantId }) => applicantId);
}

export async function insertRecipients(
  { db }: Context,
  announcementId: string,
  userIds: readonly string[],
): Promise<void> {
  await sql`insert into announcement_recipients (announcement_id, user_id)
    select ${announcementId}, unnest(${userIds}::text[])`.execute(db);
}
