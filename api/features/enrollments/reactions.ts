import type { Change } from '#api/platform/changes/change.ts';
import type { Audience, ChangeHandler, Context } from '#api/platform/context.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import { INVOLVED_STATES } from '#domain/enrollments/vocabulary.ts';
import { type ActivityRecord, getActivity } from '../activities/queries/read.ts';
import { findClosedByEnd, findUndecided } from './queries/movable.ts';
import { getEnrollment } from './queries/read.ts';
import { endOffersBy, findApplicantIds } from './queries/write.ts';
import type { Movable } from './situation.ts';
import { applyEvent, applyEvents, offerFreePlaces } from './transitions.ts';

async function closeUndecided(ctx: Context, activityId: string): Promise<void> {
  const activity = await getActivity(ctx, activityId);
  await applyEvents(ctx, activity, 'cancel', await findUndecided(ctx, activity));
}

/** When an activity that had ended is postponed, those whom its end turned away are back in it. */
async function findReturning(ctx: Context, activity: ActivityRecord): Promise<Movable[]> {
  const { hasEnded, isCancelled } = activity.progress;
  return hasEnded || isCancelled ? [] : findClosedByEnd(ctx, activity);
}

async function followAmendment(ctx: Context, activityId: string): Promise<void> {
  const activity = await getActivity(ctx, activityId);
  await endOffersBy(ctx, activity);
  await applyEvents(ctx, activity, 'reopen', await findReturning(ctx, activity));
  await offerFreePlaces(ctx, activityId);
}

async function followAward(
  ctx: Context,
  { details }: Change,
  event: 'award' | 'revokeAward',
): Promise<void> {
  const enrollmentId = details?.enrollmentId;
  if (!enrollmentId) return;
  // An academic coordinator may revoke without being allowed to see the enrollment.
  await applyEvent(ctx, await getEnrollment({ ...ctx, actor: SYSTEM }, enrollmentId), event);
}

/** What changes elsewhere do to enrollments. Each of them holds the activity's lock. */
export const followChange: ChangeHandler = async (ctx, change) => {
  const { type, entityId } = change;
  if (type === 'activity.amended') await followAmendment(ctx, entityId);
  if (type === 'activity.quotasChanged' || type === 'activity.quotasReleased')
    await offerFreePlaces(ctx, entityId);
  if (type === 'enrollment.homeConfirmed' || type === 'enrollment.homeWaived')
    await offerFreePlaces(
      ctx,
      (await getEnrollment({ ...ctx, actor: SYSTEM }, entityId)).activityId,
    );
  if (type === 'activity.cancelled') await closeUndecided(ctx, entityId);
  if (type === 'assertion.issued') await followAward(ctx, change, 'award');
  if (type === 'assertion.revoked') await followAward(ctx, change, 'revokeAward');
};

export const involvedApplicants: Audience = async (ctx, { type, entityId }) => {
  if (type !== 'activity.amended' && type !== 'activity.cancelled') return [];
  const returning = await findReturning(ctx, await getActivity(ctx, entityId));
  return (await findApplicantIds(ctx, entityId, INVOLVED_STATES)).concat(
    returning.map(({ applicantId }) => applicantId),
  );
};
