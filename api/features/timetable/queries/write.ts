import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { changeRows, insertRows } from '#api/platform/db/sets.ts';
import { newId } from '#domain/platform/ids.ts';
import { after, HOUR } from '#domain/platform/time.ts';
import type { PlannedMeeting } from '#domain/timetable/changes.ts';
import { IS_IN_PERIOD } from './read.ts';

const REMINDER_LEAD = HOUR;

export function insertMeetings(
  { db, clock }: Context,
  activityId: string,
  meetings: readonly Omit<PlannedMeeting, 'id'>[],
): Promise<void> {
  return insertRows(
    db,
    'meetings',
    meetings.map((meeting) => ({
      ...meeting,
      id: newId('Meeting'),
      activityId,
      updatedAt: clock.now(),
      remindAt: after(meeting.startsAt, -REMINDER_LEAD),
    })),
  );
}

/** A meeting that is given a start is due a reminder again. */
export function changeMeetings(
  { db, clock }: Context,
  meetings: readonly (Partial<PlannedMeeting> & { id: string })[],
): Promise<void> {
  return changeRows(
    db,
    'meetings',
    meetings.map((meeting) => ({
      ...meeting,
      updatedAt: clock.now(),
      remindAt: meeting.startsAt && after(meeting.startsAt, -REMINDER_LEAD),
    })),
  );
}

export async function deleteMeetingRow({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('meetings').where('id', '=', id).execute();
}

export async function moveMeetingsToRevisions(
  { db }: Context,
  rejectedIds: readonly string[],
): Promise<void> {
  await sql`update meetings set activity_id = revision_id from activities
    where activities.id = activity_id and ${among('activities.id', rejectedIds)}`.execute(db);
}

/** Each is given once, and only if it is still to be held. */
export async function takeStartingMeetings({
  db,
  clock,
}: Context): Promise<{ id: string; activityId: string }[]> {
  const now = clock.now();
  const { rows } = await sql<{ id: string; activityId: string }>`
    with due as (update meetings set remind_at = null where remind_at <= ${now} returning *)
    select meetings.id, activity_id from due as meetings join activities on activities.id = activity_id
    where starts_at > ${now} and cancelled_at is null and ${IS_IN_PERIOD}`.execute(db);
  return rows;
}
