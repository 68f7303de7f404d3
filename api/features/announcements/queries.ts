import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginateByParent } from '#api/platform/db/paginate.ts';
import type { Announcement, announcementEndpoints } from '#domain/announcements/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { activityAccess } from '../activities/queries/access.ts';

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
    .where(activityAccess.allows(actor, 'readAnnouncements'))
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
        activityAccess.allows(ctx.actor, 'readAnnouncements'),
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
