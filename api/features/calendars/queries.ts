import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { PLACE_HOLDING_STATES } from '#domain/enrollments/vocabulary.ts';
import type { CalendarFeedTable } from './tables.ts';

/** A feed holds the activities that end last, up to this many. */
const MOST_EVENTS = 500;

export function findFeed(
  { db }: Context,
  by: { userId: string } | { secret: string },
): Promise<CalendarFeedTable | undefined> {
  return db
    .selectFrom('calendarFeeds')
    .selectAll()
    .where((where) => where.and(by))
    .executeTakeFirst();
}

export async function upsertFeed({ db }: Context, feed: CalendarFeedTable): Promise<void> {
  await db
    .insertInto('calendarFeeds')
    .values(feed)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(feed))
    .execute();
}

export async function deleteFeed({ db }: Context, userId: string): Promise<void> {
  await db.deleteFrom('calendarFeeds').where('userId', '=', userId).execute();
}

/** The approved activities that a community hosts, or in which a person holds a place. */
export async function findFeedActivityIds(
  { db }: Context,
  of: { communityId: string } | { userId: string },
): Promise<string[]> {
  const approved = db
    .selectFrom('activities')
    .select('id')
    .where('status', '=', 'Approved')
    .orderBy('periodEndsAt', 'desc')
    .limit(MOST_EVENTS);
  const query =
    'communityId' in of
      ? approved.where('communityId', '=', of.communityId)
      : approved.where(
          'id',
          'in',
          db
            .selectFrom('enrollments')
            .select('activityId')
            .where('applicantId', '=', of.userId)
            .where(among('state', PLACE_HOLDING_STATES)),
        );
  return (await query.execute()).map(({ id }) => id);
}
