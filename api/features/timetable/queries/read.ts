import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, anyOf, type Condition } from '#api/platform/db/conditions.ts';
import { byOldest, paginateByParent } from '#api/platform/db/paginate.ts';
import type { Actor } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { PlannedMeeting } from '#domain/timetable/changes.ts';
import type { Meeting, timetableEndpoints } from '#domain/timetable/contract.ts';
import { activityAccess } from '../../activities/queries/access.ts';

/** For a query that has `meetings` and `activities`. An amendment can move the period away from a meeting. */
export const IS_IN_PERIOD = sql<boolean>`coalesce(
  meetings.starts_at >= period_start_date::timestamp at time zone activities.time_zone
  and meetings.ends_at <= (period_end_date + 1)::timestamp at time zone activities.time_zone, false)`;

export function joinUrlFor(actor: Actor): RawBuilder<string | null> {
  return sql`case when ${activityAccess.allows(actor, 'viewJoinLinks')} then join_url end`;
}

function isSeenBy(actor: Actor): Condition {
  return anyOf(
    allOf(IS_IN_PERIOD, activityAccess.visibleTo(actor)),
    activityAccess.allows(actor, 'manage'),
  );
}

export interface MeetingRecord extends Meeting {
  activityTitle: string;
  timeZone: string;
}

export function findMeetings(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<MeetingRecord[]> {
  return db
    .selectFrom('meetings')
    .innerJoin('activities', 'activities.id', 'meetings.activityId')
    .select(['meetings.id', 'meetings.version', 'meetings.title', 'meetings.location'])
    .select(['activityId', 'startsAt', 'endsAt', 'timeZone', 'activities.title as activityTitle'])
    .select([
      sql<boolean>`join_url is not null`.as('isOnline'),
      joinUrlFor(actor).as('joinUrl'),
      sql<boolean>`not ${IS_IN_PERIOD}`.as('isOutsidePeriod'),
    ])
    .where(among('meetings.id', ids))
    .where(isSeenBy(actor))
    .execute();
}

export function listMeetingsByActivities(
  ctx: Context,
  request: InputOf<typeof timetableEndpoints.listByActivities>,
): Promise<Page<Meeting>[]> {
  const { isUpcoming, isOutsidePeriod } = request;
  return paginateByParent(
    ctx.db,
    {
      table: 'meetings',
      joins: sql`join activities on activities.id = meetings.activity_id`,
      parentColumn: 'meetings.activity_id',
      where: allOf(
        isSeenBy(ctx.actor),
        isUpcoming !== undefined &&
          sql<boolean>`(ends_at > ${ctx.clock.now()} and cancelled_at is null) = ${isUpcoming}`,
        isOutsidePeriod !== undefined && sql<boolean>`${IS_IN_PERIOD} <> ${isOutsidePeriod}`,
      ),
      sorts: { StartDate: byOldest('meetings.starts_at') },
      load: (ids) => findMeetings(ctx, ids),
    },
    request,
  );
}

/** The whole timetable with its links, whoever asks. */
export function findTimetable({ db }: Context, activityId: string): Promise<PlannedMeeting[]> {
  return db
    .selectFrom('meetings')
    .select(['id', 'title', 'startsAt', 'endsAt', 'location', 'joinUrl'])
    .where('activityId', '=', activityId)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
}
