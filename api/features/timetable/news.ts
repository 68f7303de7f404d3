import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import { after, HOUR, MINUTE } from '#domain/platform/time.ts';
import { changesOfTimetable, type PlannedMeeting } from '#domain/timetable/changes.ts';
import { type ActivityRecord, getActivityLocked } from '../activities/queries/read.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { closeBatch, extendBatch, findDueBatches } from './queries/notices.ts';
import { findTimetable } from './queries/read.ts';
import { takeStartingMeetings } from './queries/write.ts';

/** A batch of edits ends with a pause this long. */
const PAUSE = 10 * MINUTE;
/** News of a meeting this near does not wait for the pause. */
const NEAR = HOUR;

export async function recordEdit(
  ctx: Context,
  { id: activityId, placesHeld }: ActivityRecord,
  earlier: readonly PlannedMeeting[],
): Promise<void> {
  await recordChange(ctx, { type: 'activity.timetableChanged', entityId: activityId });
  if (placesHeld === 0) return;
  const now = ctx.clock.now();
  const changes = changesOfTimetable(earlier, await findTimetable(ctx, activityId), now);
  if (changes.length === 0) return;
  const isNear = changes
    .flatMap((change) => [change.was, change.now])
    .some((meeting) => meeting && meeting.startsAt <= after(now, NEAR) && meeting.endsAt > now);
  await extendBatch(ctx, { activityId, earlier, dueAt: isNear ? now : after(now, PAUSE) });
}

async function tellOfBatch(ctx: Context, activityId: string): Promise<void> {
  const { cancelledAt } = await getActivityLocked(ctx, activityId);
  const [batch] = await findDueBatches(ctx, activityId);
  if (!batch) return;
  const later = await findTimetable(ctx, activityId);
  const changes = changesOfTimetable(batch.earlier, later, ctx.clock.now());
  await closeBatch(ctx, batch.id, changes);
  if (changes.length === 0 || cancelledAt) return;
  const userIds = await findApplicantIds(ctx, activityId, PARTICIPANT_STATES);
  await recordChange(ctx, {
    type: 'activity.timetableTold',
    entityId: activityId,
    notify: { type: 'TimetableChanged', userIds, subjectId: batch.id },
  });
}

export async function tellOfBatches(ctx: Context): Promise<void> {
  for (const { activityId } of await findDueBatches(ctx))
    await ctx.transaction(() => tellOfBatch(ctx, activityId));
}

export function remindOfMeetings(ctx: Context): Promise<void> {
  return ctx.transaction(async () => {
    for (const { id, activityId } of await takeStartingMeetings(ctx)) {
      const userIds = await findApplicantIds(ctx, activityId, PARTICIPANT_STATES);
      if (userIds.length === 0) continue;
      await recordChange(ctx, {
        type: 'activity.meetingReminded',
        entityId: activityId,
        notify: { type: 'MeetingStarting', userIds, subjectId: id },
      });
    }
  });
}
