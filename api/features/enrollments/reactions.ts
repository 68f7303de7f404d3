import type { Change } from '#api/platform/changes/change.ts';
import type { Audience, ChangeHandler, Context } from '#api/platform/context.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import { INVOLVED_STATES, UNDECIDED_STATES } from '#domain/enrollments/vocabulary.ts';
import { findEnrollments, getEnrollment } from './queries/read.ts';
import { findApplicantIds, findEnrollmentIds } from './queries/write.ts';
import { applyEvent, offerFreePlaces } from './transitions.ts';

async function closeUndecided(ctx: Context, activityId: string): Promise<void> {
  const ids = await findEnrollmentIds(ctx, activityId, UNDECIDED_STATES);
  for (const enrollment of await findEnrollments(ctx, ids))
    await applyEvent(ctx, enrollment, 'cancel');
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
  if (type === 'activity.amended') await offerFreePlaces(ctx, entityId);
  if (type === 'activity.cancelled') await closeUndecided(ctx, entityId);
  if (type === 'assertion.issued') await followAward(ctx, change, 'award');
  if (type === 'assertion.revoked') await followAward(ctx, change, 'revokeAward');
};

export const involvedApplicants: Audience = async (ctx, { type, entityId }) =>
  type === 'activity.amended' || type === 'activity.cancelled'
    ? findApplicantIds(ctx, entityId, INVOLVED_STATES)
    : [];
