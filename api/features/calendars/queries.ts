import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, anyOf } from '#api/platform/db/conditions.ts';
import type { Tables } from '#api/platform/db/tables.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { PLACE_HOLDING_STATES } from '#domain/enrollments/vocabulary.ts';
import type { Meeting } from '#domain/timetable/contract.ts';
import { hasDeadline } from '../saves/queries/activities.ts';
import { IS_IN_PERIOD, joinUrlFor } from '../timetable/queries/read.ts';
import type { CalendarFeedTable } from './tables.ts';

/** A feed holds the activities that end last, up to this many. */
const MOST_EVENTS = 500;
/** In a feed with more, the activities that end first are one event each. */
const MOST_MEETINGS = 1_000;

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

export type CalendarEntry = Pick<Activity, 'id' | 'version' | EntryColumn> & {
  isOffer?: boolean;
};

export type CalendarMeeting = Omit<Meeting, 'isOnline' | 'isOutsidePeriod'>;

/** The timetables of the first of these activities, each one whole, with the links that the actor may have. */
export async function findCalendarMeetings(
  { db, actor }: Context,
  activityIds: readonly string[],
): Promise<CalendarMeeting[]> {
  const { rows } = await sql<CalendarMeeting>`
    select * from (
      select meetings.id, meetings.version, activity_id, meetings.title, starts_at, ends_at, meetings.location,
        ${joinUrlFor(actor)} as join_url,
        count(*) over (order by listed.position) as so_far
      from unnest(${activityIds}::text[]) with ordinality as listed (id, position)
        join activities on activities.id = listed.id join meetings on activity_id = listed.id
      where ${IS_IN_PERIOD}) as counted
    where so_far <= ${MOST_MEETINGS} order by starts_at, id`.execute(db);
  return rows;
}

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

/** Changes whenever one of the community's entries does, or one of their meetings. */
export async function findCommunityStamp(ctx: Context, communityId: string): Promise<string> {
  const listed = latestApproved(ctx)
    .select(['id', 'version'])
    .where('communityId', '=', communityId);
  const { rows } = await sql<{ stamp: string | null }>`
    with listed as (${listed})
    select md5(string_agg(id || version, ' ' order by id)) as stamp from (
      select * from listed
      union all select meetings.id, meetings.version from meetings join listed on listed.id = activity_id) as items`.execute(
    ctx.db,
  );
  return rows[0]?.stamp ?? '';
}

/** Those in which a person holds a place or had an offer until they were cancelled, and the timetables that they run. */
export function findPersonalEntries(ctx: Context, userId: string): Promise<CalendarEntry[]> {
  const isTheirs = anyOf(
    among('state', PLACE_HOLDING_STATES),
    sql<boolean>`state = 'Expired' and rank_at_close is not null and cancelled_at is not null`,
  );
  const ownEnrollments = sql`enrollments join activities on activities.id = activity_id where applicant_id = ${userId}`;
  return latestApproved(ctx)
    .select(ENTRY_COLUMNS)
    .select(
      sql<boolean>`activities.id in (select activity_id from ${ownEnrollments} and state = 'Offered')`.as(
        'isOffer',
      ),
    )
    .where(
      sql<boolean>`activities.id = any(array(
        select activity_id from ${ownEnrollments} and ${isTheirs}
        union select activity_id from meetings where activity_id in (
          select id from activities where coordinator_id = ${userId}
          union select activity_id from co_organisers where user_id = ${userId})))`,
    )
    .execute();
}

export type Deadlines = Pick<
  Activity,
  'id' | 'version' | 'title' | 'offerStartDate' | 'offerEndDate'
>;

/** Of the activities that a person has saved, and can still apply to. */
export function findSavedDeadlines(ctx: Context, userId: string): Promise<Deadlines[]> {
  return ctx.db
    .selectFrom('savedActivities')
    .innerJoin('activities', 'activities.id', 'savedActivities.activityId')
    .select(['id', 'version', 'title', 'offerStartDate', 'offerEndDate'])
    .where('userId', '=', userId)
    .where(hasDeadline(ctx))
    .orderBy('id')
    .execute();
}
