import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import { type EnrollmentEvent, enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { type EnrollmentState, STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { after, HOUR } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import { newsOf } from './news.ts';
import { type EnrollmentRecord, getEnrollment } from './queries/read.ts';
import { findFirstWaitingId, nextWaitingRank } from './queries/waiting-list.ts';
import { changeEnrollment, type EnrollmentChanges } from './queries/write.ts';
import type { EnrollmentTable } from './tables.ts';

type LaterEvent = Exclude<EnrollmentEvent, 'apply'>;

const CHANGE_TYPES: Record<LaterEvent, ChangeType> = {
  accept: 'enrollment.accepted',
  reject: 'enrollment.rejected',
  invite: 'enrollment.invited',
  waitlist: 'enrollment.waitlisted',
  cancel: 'enrollment.closed',
  promote: 'enrollment.promoted',
  confirm: 'enrollment.confirmed',
  decline: 'enrollment.declined',
  expire: 'enrollment.expired',
  withdraw: 'enrollment.withdrawn',
  close: 'enrollment.closed',
  markParticipated: 'enrollment.attendanceMarked',
  markAbsent: 'enrollment.attendanceMarked',
  award: 'enrollment.awarded',
  revokeAward: 'enrollment.awardRevoked',
};

/** The columns that go with a state. */
export async function columnsOfState(
  ctx: Context,
  activity: ActivityRecord,
  state: EnrollmentState,
): Promise<Pick<EnrollmentTable, 'state' | 'waitingRank' | 'offerExpiresAt'>> {
  return {
    state,
    waitingRank: state === 'Waiting' ? await nextWaitingRank(ctx, activity.id) : null,
    offerExpiresAt: state === 'Offered' ? after(ctx.clock.now(), activity.offerHours * HOUR) : null,
  };
}

/** Moves an enrollment along the transition table. The caller holds its activity's lock. */
export async function applyEvent(
  ctx: Context,
  enrollment: EnrollmentRecord,
  event: LaterEvent,
  changes: EnrollmentChanges = {},
): Promise<void> {
  const { id, activity } = enrollment;
  const state = enrollmentLifecycle.next(event, enrollment.situation);
  const ownerStatus = STATE_MEANINGS[state].owner ?? enrollment.ownerStatus;
  await changeEnrollment(ctx, id, {
    ...changes,
    ...(await columnsOfState(ctx, activity, state)),
    ownerStatus,
  });

  // The news of a cancellation comes from the activity, and is not a verdict on the applicant.
  const notify = event === 'cancel' ? undefined : await newsOf(ctx, enrollment, state);
  await recordChange(ctx, { type: CHANGE_TYPES[event], entityId: id, notify });

  const hasFreedPlace =
    STATE_MEANINGS[enrollment.state].holdsPlace && !STATE_MEANINGS[state].holdsPlace;
  if (hasFreedPlace || state === 'Waiting') await offerFreePlaces(ctx, activity.id);
}

/** Goes down the waiting list while there is room. The caller holds the activity's lock. */
export async function offerFreePlaces(caller: Context, activityId: string): Promise<void> {
  const ctx = { ...caller, actor: SYSTEM };
  for (let id; (id = await findFirstWaitingId(ctx, activityId));) {
    const first = await getEnrollment(ctx, id);
    if (enrollmentLifecycle.guard('promote')(first.situation)) return;
    await applyEvent(ctx, first, 'promote');
  }
}
