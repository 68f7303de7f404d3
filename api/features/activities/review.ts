import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityLifecycle, submissionProblems } from '#domain/activities/lifecycle.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { findOrganiserIds, getActivity, getActivityLocked } from './queries/read.ts';
import { changeActivity } from './queries/write.ts';
import { findApproverIds, reviewDeadline, tellCentralCommunication } from './reviewers.ts';

export async function submitActivity(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'submit', activity, expectedVersion);
  refuseIfAny(submissionProblems(activity));

  await changeActivity(ctx, id, {
    status: activityLifecycle.next('submit', activity),
    submittedAt: ctx.clock.now(),
    reviewDueAt: reviewDeadline(ctx),
  });
  const userIds = await findApproverIds(ctx, activity);
  await recordChange(ctx, {
    type: 'activity.submitted',
    entityId: id,
    notify: { type: 'ActivitySubmitted', userIds },
  });
  return getActivity(ctx, id);
}

export async function approveActivity(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'review', activity, expectedVersion);

  await changeActivity(ctx, id, {
    status: activityLifecycle.next('approve', activity),
    publishedAt: ctx.clock.now(),
    reviewDueAt: null,
  });
  const userIds = await findOrganiserIds(ctx, activity);
  await recordChange(ctx, {
    type: 'activity.approved',
    entityId: id,
    notify: { type: 'ActivityApproved', userIds },
  });
  if (activity.notifyCentralCommunication) await tellCentralCommunication(ctx, id);
  return getActivity(ctx, id);
}

export async function rejectActivity(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'review', activity, expectedVersion);

  await changeActivity(ctx, id, {
    status: activityLifecycle.next('reject', activity),
    rejectionReason: reason,
    reviewDueAt: null,
  });
  const userIds = await findOrganiserIds(ctx, activity);
  await recordChange(ctx, {
    type: 'activity.rejected',
    entityId: id,
    notify: { type: 'ActivityRejected', userIds },
  });
  return getActivity(ctx, id);
}
