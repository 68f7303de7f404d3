import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Enrollment, enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { newId } from '#domain/platform/ids.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { refuseUnlessActive } from '../users/queries.ts';
import { getEnrollment } from './queries/read.ts';
import { findEnrollmentId, insertEnrollment } from './queries/write.ts';
import { applyEvent, columnsOfState } from './transitions.ts';

/** Offers a place to someone who has no live application, such as a walk-in. */
export async function inviteToActivity(
  ctx: Context,
  { activityId, userId }: InputOf<typeof enrollmentEndpoints.invite>,
): Promise<Enrollment> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'invite', activity);
  await refuseUnlessActive(ctx, userId);

  const earlierId = await findEnrollmentId(ctx, { activityId, applicantId: userId });
  if (earlierId) {
    await applyEvent(ctx, await getEnrollment(ctx, earlierId), 'invite', { rejectionReason: null });
    return getEnrollment(ctx, earlierId);
  }

  const id = newId('Enrollment');
  const state = enrollmentLifecycle.next('invite', {
    status: null,
    flow: activity.applicationFlow,
    progress: activity.progress,
    isOfferOverdue: false,
  });
  await insertEnrollment(ctx, {
    ...(await columnsOfState(ctx, activity, state)),
    id,
    activityId,
    applicantId: userId,
    ownerStatus: 'Approved',
    appliedAt: ctx.clock.now(),
  });
  await recordChange(ctx, {
    type: 'enrollment.invited',
    entityId: id,
    notify: { type: 'PlaceOffered', userIds: [userId] },
  });
  return getEnrollment(ctx, id);
}
