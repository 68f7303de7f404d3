import type { Context } from '#api/platform/context.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { dayIn, daysBetween } from '#domain/platform/time.ts';
import type { PlannedMeeting } from '#domain/timetable/changes.ts';
import type { Meeting, timetableEndpoints as endpoints } from '#domain/timetable/contract.ts';
import {
  type LocalTimes,
  localTimesOf,
  movedByDays,
  type Span,
  spanOf,
  spanProblems,
  weeklyCount,
} from '#domain/timetable/times.ts';
import { type ActivityRecord, getActivityLocked } from '../activities/queries/read.ts';
import { recordEdit } from './news.ts';
import { findMeetings, findTimetable } from './queries/read.ts';
import { changeMeetings, deleteMeetingRow, insertMeetings } from './queries/write.ts';

type Place = Pick<PlannedMeeting, 'location' | 'joinUrl'>;

/** Makes one edit under the activity's lock, and adds it to what the participants will be told. */
async function edit(
  ctx: Context,
  activityId: string,
  change: (activity: ActivityRecord, timetable: PlannedMeeting[]) => Promise<void>,
): Promise<ActivityRecord> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'planMeetings', activity);
  const earlier = await findTimetable(ctx, activityId);
  await change(activity, earlier);
  await recordEdit(ctx, activity, earlier);
  return activity;
}

function checkedSpan(activity: ActivityRecord, meeting: LocalTimes & Place): Span {
  const span = spanOf(activity.timeZone, meeting);
  const end = meeting.endDate ? 'endDate' : 'endTime';
  refuseIfAny([
    ...spanProblems(activity, span, { start: 'date', end }),
    ...(meeting.location || meeting.joinUrl ? [] : [problem('ROOM_OR_LINK_NEEDED', 'location')]),
  ]);
  return span;
}

function refuseOutsidePeriod(activity: ActivityRecord, spans: Span[], field: string): void {
  const problems = spans.flatMap((span) =>
    spanProblems(activity, span, { start: field, end: field }),
  );
  refuseIfAny(problems.slice(0, 1));
}

export function addMeetings(ctx: Context, input: InputOf<typeof endpoints.add>): Promise<Activity> {
  const { activityId, title, location = null, joinUrl = null } = input;
  return edit(ctx, activityId, async (activity, timetable) => {
    checkedSpan(activity, { ...input, location, joinUrl });
    const count = weeklyCount(input.date, input.repeatWeeklyUntil);
    if (count < 1) throw new Refusal(problem('ENDS_BEFORE_START', 'repeatWeeklyUntil'));
    if (timetable.length + count > LIMITS.meetings)
      throw new Refusal(problem('TOO_MANY_MEETINGS', null, { value: LIMITS.meetings }));
    const spans = Array.from({ length: count }, (_, week) =>
      spanOf(activity.timeZone, input, 7 * week),
    );
    refuseOutsidePeriod(activity, spans, 'repeatWeeklyUntil');
    await insertMeetings(
      ctx,
      activityId,
      spans.map((span) => ({ ...span, title, location, joinUrl })),
    );
  });
}

export async function updateMeeting(
  ctx: Context,
  { id, expectedVersion, ...given }: InputOf<typeof endpoints.update>,
): Promise<Meeting> {
  const getMeeting = async (): Promise<Meeting> => foundOne(await findMeetings(ctx, [id]));
  await edit(ctx, (await getMeeting()).activityId, async (activity) => {
    const stored = await getMeeting();
    if (stored.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
    const wanted = { ...stored, ...localTimesOf(activity.timeZone, stored), ...given };
    const { title, location, joinUrl } = wanted;
    const { startsAt, endsAt } = checkedSpan(activity, wanted);
    const moved = startsAt !== stored.startsAt && { startsAt };
    await changeMeetings(ctx, [{ id, title, location, joinUrl, endsAt, ...moved }]);
  });
  return getMeeting();
}

export async function deleteMeeting(ctx: Context, { id }: { id: string }): Promise<void> {
  const { activityId } = foundOne(await findMeetings(ctx, [id]));
  await edit(ctx, activityId, () => deleteMeetingRow(ctx, id));
}

export function moveTimetable(
  ctx: Context,
  { activityId, firstDate }: InputOf<typeof endpoints.move>,
): Promise<Activity> {
  return edit(ctx, activityId, async (activity, timetable) => {
    const { timeZone } = activity;
    const days = daysBetween(dayIn(timeZone, found(timetable[0]).startsAt), firstDate);
    const moved = timetable.map(({ id, ...span }) => ({
      id,
      ...movedByDays(timeZone, span, days),
    }));
    refuseOutsidePeriod(activity, moved, 'firstDate');
    if (days !== 0) await changeMeetings(ctx, moved);
  });
}
