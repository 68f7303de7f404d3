import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, anyOf } from '#api/platform/db/conditions.ts';
import { requiredCountOf } from '#domain/attendance/rules.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { type Instant, instantAt } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../../activities/queries/read.ts';
import { IS_IN_PERIOD } from '../../timetable/queries/read.ts';

export interface PlannedOccasion {
  occasionId: string;
  title: string;
  startsAt: Instant;
  endsAt: Instant;
  isOnline: boolean;
  isOnSite: boolean;
}

/** An activity with its occasions and rules. */
export interface Plan {
  activity: ActivityRecord;
  occasions: PlannedOccasion[];
  /** 0 until something has been set. */
  version: number;
  minimumPercent: number | null;
  requiredCount: number | null;
  helperIds: string[];
}

function asOccasion(activity: ActivityRecord): PlannedOccasion[] {
  const { id, title, timeZone, periodStartDate, startTime, periodEndsAt } = activity;
  if (!periodStartDate || !periodEndsAt) return [];
  return [
    {
      occasionId: id,
      title,
      startsAt: instantAt(timeZone, periodStartDate, startTime || '00:00'),
      endsAt: periodEndsAt,
      isOnline: activity.participationMode !== 'InPerson',
      isOnSite: activity.participationMode !== 'Remote',
    },
  ];
}

/** It checks no rights: the caller has read the activities, and decides what to show. */
export async function findPlans(
  { db }: Context,
  activities: readonly ActivityRecord[],
): Promise<Plan[]> {
  if (activities.length === 0) return [];
  const ids = activities.map(({ id }) => id);
  const meetings = await db
    .selectFrom('meetings')
    .innerJoin('activities', 'activities.id', 'meetings.activityId')
    .select(['meetings.id as occasionId', 'activityId', 'meetings.title', 'startsAt', 'endsAt'])
    .select([
      sql<boolean>`join_url is not null`.as('isOnline'),
      sql<boolean>`meetings.location is not null`.as('isOnSite'),
    ])
    .where(among('activity_id', ids))
    .where(
      anyOf(
        IS_IN_PERIOD,
        sql<boolean>`exists (select from check_ins where meeting_id = meetings.id)`,
      ),
    )
    .orderBy('startsAt')
    .orderBy('meetings.id')
    .execute();
  const rules = await db
    .selectFrom('activities')
    .leftJoin('attendanceRules', 'attendanceRules.activityId', 'activities.id')
    .select(['activities.id', 'attendanceRules.version', 'minimumPercent'])
    .select([
      sql<
        string[]
      >`array(select user_id from door_helpers where activity_id = activities.id order by user_id)`.as(
        'helperIds',
      ),
      sql<boolean>`exists (select from check_ins
        where activity_id = activities.id and occasion_id = activities.id)`.as('isOwnOccasion'),
    ])
    .where(among('activities.id', ids))
    .execute();

  return activities.map((activity) => {
    const rule = foundOne(rules.filter(({ id }) => id === activity.id));
    const own = meetings.filter(({ activityId }) => activityId === activity.id);
    // A timetable that comes later must not hide who was checked in before it.
    const occasions =
      own.length === 0 || rule.isOwnOccasion ? [...asOccasion(activity), ...own] : own;
    const requiredCount = requiredCountOf(rule.minimumPercent, occasions.length);
    return { ...rule, version: rule.version ?? 0, activity, occasions, requiredCount };
  });
}

export async function getPlan(ctx: Context, activity: ActivityRecord): Promise<Plan> {
  return foundOne(await findPlans(ctx, [activity]));
}

export async function replaceRules(
  { db }: Context,
  activityId: string,
  { minimumPercent, helperIds }: Pick<Plan, 'minimumPercent' | 'helperIds'>,
): Promise<void> {
  await sql`insert into attendance_rules (activity_id, minimum_percent) values (${activityId}, ${minimumPercent})
    on conflict (activity_id) do update
    set minimum_percent = excluded.minimum_percent, version = attendance_rules.version + 1`.execute(
    db,
  );
  await db.deleteFrom('doorHelpers').where('activityId', '=', activityId).execute();
  await sql`insert into door_helpers (activity_id, user_id) select ${activityId}, unnest(${helperIds}::text[])`.execute(
    db,
  );
}

/** The minimum alone: helpers have agreed to one edition. */
export async function copyMinimum(
  { db }: Context,
  sourceId: string,
  activityId: string,
): Promise<void> {
  await sql`insert into attendance_rules (activity_id, minimum_percent)
    select ${activityId}, minimum_percent from attendance_rules where activity_id = ${sourceId}`.execute(
    db,
  );
}

export async function dismissHelpersOfEnded({ db }: Context, endedBy: Instant): Promise<void> {
  await sql`delete from door_helpers using activities
    where activities.id = activity_id and least(period_ends_at, cancelled_at) <= ${endedBy}`.execute(
    db,
  );
}
