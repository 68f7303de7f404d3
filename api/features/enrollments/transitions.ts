import type { Change } from '#api/platform/changes/change.ts';
import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { changeRows, chunksOf, type RowOf } from '#api/platform/db/sets.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import { type EnrollmentEvent, enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { type ActivityRecord, getActivity } from '../activities/queries/read.ts';
import { newsOf } from './news.ts';
import { findNextInQueue } from './queries/movable.ts';
import { type Movable, newcomerTo, situationOf } from './situation.ts';
import { stateColumns } from './state-columns.ts';

type LaterEvent = Exclude<EnrollmentEvent, 'apply'>;

const CHANGE_TYPES: Record<LaterEvent, ChangeType> = {
  accept: 'enrollment.accepted',
  reject: 'enrollment.rejected',
  invite: 'enrollment.invited',
  inviteAgain: 'enrollment.invited',
  waitlist: 'enrollment.waitlisted',
  cancel: 'enrollment.closed',
  promote: 'enrollment.promoted',
  confirm: 'enrollment.confirmed',
  decline: 'enrollment.declined',
  expire: 'enrollment.expired',
  withdraw: 'enrollment.withdrawn',
  close: 'enrollment.closed',
  reopen: 'enrollment.reopened',
  markParticipated: 'enrollment.attendanceMarked',
  markAbsent: 'enrollment.attendanceMarked',
  award: 'enrollment.awarded',
  revokeAward: 'enrollment.awardRevoked',
};

/** The news of these comes from the activity, and is not a verdict on the applicant. */
const UNANNOUNCED: readonly LaterEvent[] = ['cancel', 'reopen'];

type OtherColumns = Omit<RowOf<'enrollments'>, 'id'>;

/**
 * Moves enrollments of one activity along the transition table, by sets. The caller holds its lock.
 * Each is judged against the activity as it was read, so pass no more than there is room for.
 */
export async function applyEvents(
  ctx: Context,
  activity: ActivityRecord,
  event: LaterEvent,
  enrollments: readonly (Movable & { changes?: OtherColumns })[],
): Promise<void> {
  const [now, columnsOf] = [ctx.clock.now(), stateColumns(ctx, activity, event)];
  let mayPromote = false;
  for (const chunk of chunksOf(enrollments)) {
    const rows: RowOf<'enrollments'>[] = [];
    const changes: Change[] = [];
    for (const enrollment of chunk) {
      const { id } = enrollment;
      const state = enrollmentLifecycle.next(event, situationOf(enrollment, now));
      const [before, meaning] = [STATE_MEANINGS[enrollment.state], STATE_MEANINGS[state]];
      const ownerStatus = meaning.owner ?? enrollment.ownerStatus;
      rows.push({
        ...enrollment.changes,
        ...(await columnsOf(state, enrollment)),
        ownerStatus,
        id,
      });
      const notify = UNANNOUNCED.includes(event) ? undefined : await newsOf(ctx, enrollment, state);
      changes.push({ type: CHANGE_TYPES[event], entityId: id, notify });
      mayPromote ||= (before.holdsPlace && !meaning.holdsPlace) || state === 'Waiting';
    }
    await changeRows(ctx.db, 'enrollments', rows);
    await recordChanges(ctx, changes);
  }
  if (mayPromote) await offerFreePlaces(ctx, activity.id);
}

export function applyEvent(
  ctx: Context,
  enrollment: Movable,
  event: LaterEvent,
  changes?: OtherColumns,
): Promise<void> {
  return applyEvents(ctx, enrollment.activity, event, [{ ...enrollment, changes }]);
}

/** Goes down the waiting list as far as there is room. The caller holds the activity's lock. */
export async function offerFreePlaces(caller: Context, activityId: string): Promise<void> {
  const ctx = { ...caller, actor: SYSTEM };
  const activity = await getActivity(ctx, activityId);
  const refusal = enrollmentLifecycle.guard('promote')({
    ...newcomerTo(activity, null),
    status: 'Waiting',
    share: undefined,
  });
  if (activity.hasWaitingList && !refusal)
    await applyEvents(ctx, activity, 'promote', await findNextInQueue(ctx, activity));
}
