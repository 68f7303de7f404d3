import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, anyOf } from '#api/platform/db/conditions.ts';
import type { Tables } from '#api/platform/db/tables.ts';
import type { Activity } from '#domain/activities/contract.ts';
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

// oxfmt-ignore
const ENTRY_COLUMNS = [
  'activities.id', 'activities.version', 'title', 'shortDescription', 'location', 'timeZone',
  'periodStartDate', 'periodEndDate', 'startTime', 'endTime', 'cancelledAt',
] as const;

type EntryColumn = (typeof ENTRY_COLUMNS)[number] & keyof Activity;

export type CalendarEntry = Pick<Activity, 'id' | 'version' | EntryColumn> & { isOffer?: boolean };

/** Anyone may see an approved activity, so a feed asks about nobody's rights. */
function latestApproved({ db }: Context): SelectQueryBuilder<Tables, 'activities', object> {
  return db
    .selectFrom('activities')
    .where('status', '=', 'Approved')
    .orderBy('periodEndsAt', 'desc')
    .orderBy('activities.id')
    .limit(MOST_EVENTS);
}

export function findCommunityEntries(ctx: Context, communityId: string): Promise<CalendarEntry[]> {
  return latestApproved(ctx).select(ENTRY_COLUMNS).where('communityId', '=', communityId).execute();
}

/** Changes whenever `findCommunityEntries` would answer differently. */
export async function findCommunityStamp(ctx: Context, communityId: string): Promise<string> {
  const listed = latestApproved(ctx)
    .select(['id', 'version'])
    .where('communityId', '=', communityId);
  const { rows } = await sql<{ stamp: string | null }>`
    select md5(string_agg(id || version, ' ' order by id)) as stamp from (${listed}) as listed`.execute(
    ctx.db,
  );
  return rows[0]?.stamp ?? '';
}

/** Those in which a person holds a place, or had an offer until they were cancelled. */
export function findPersonalEntries(ctx: Context, userId: string): Promise<CalendarEntry[]> {
  return latestApproved(ctx)
    .innerJoin('enrollments', 'enrollments.activityId', 'activities.id')
    .select(ENTRY_COLUMNS)
    .select(sql<boolean>`state = 'Offered'`.as('isOffer'))
    .where('applicantId', '=', userId)
    .where(
      anyOf(
        among('state', PLACE_HOLDING_STATES),
        sql<boolean>`state = 'Expired' and rank_at_close is not null and cancelled_at is not null`,
      ),
    )
    .execute();
}
