import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { activityAmendmentEndpoints } from '#domain/activities/amending.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { amendmentProblems } from '#domain/activities/lifecycle.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { boundsOf } from '#domain/activities/schedule.ts';
import { changesBetween, valuesAfter } from '#domain/amendments/changes.ts';
import { INVOLVED_STATES } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { insertAmendment, settleAmendment } from '../amendments/queries.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { imageProblems } from './checks.ts';
import { findOrganiserIds, getActivity, getActivityLocked } from './queries/read.ts';
import { changeActivity } from './queries/write.ts';
import { findApproverIds, reviewDeadline, tellCentralCommunication } from './reviewers.ts';

type AmendInput = InputOf<typeof activityAmendmentEndpoints.propose>;

export async function proposeAmendment(
  ctx: Context,
  { id, expectedVersion, ...fields }: AmendInput,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'amend', activity, expectedVersion);
  const changes = changesBetween(activity, fields);
  if (changes.length === 0) throw new Refusal('NOTHING_CHANGED');
  refuseIfAny([
    ...amendmentProblems({ ...activity, ...fields }),
    ...(await imageProblems(ctx, fields, activity)),
  ]);

  await insertAmendment(ctx, id, changes);
  // The version rises, so that an approver's decision is on the amendment that they saw.
  await changeActivity(ctx, id, { reviewDueAt: reviewDeadline(ctx) });
  const userIds = await findApproverIds(ctx, activity);
  await recordChange(ctx, {
    type: 'activity.amendmentProposed',
    entityId: id,
    notify: { type: 'AmendmentSubmitted', userIds },
  });
  return getActivity(ctx, id);
}

export async function approveAmendment(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'reviewAmendment', activity, expectedVersion);
  const fields = valuesAfter(found(activity.storedAmendment).changes) as Omit<
    AmendInput,
    keyof Versioned
  >;
  const amended = { ...activity, ...fields };
  // Places may have been given since it was proposed.
  refuseIfAny(amendmentProblems(amended));

  await settleAmendment(ctx, id, 'approve');
  await changeActivity(ctx, id, { ...fields, ...boundsOf(amended), reviewDueAt: null });
  const userIds = [
    ...(await findOrganiserIds(ctx, activity)),
    ...(await findApplicantIds(ctx, id, INVOLVED_STATES)),
  ];
  await recordChange(ctx, {
    type: 'activity.amended',
    entityId: id,
    notify: { type: 'ActivityAmended', userIds },
  });
  if (fields.notifyCentralCommunication) await tellCentralCommunication(ctx, id);
  return getActivity(ctx, id);
}

export async function rejectAmendment(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'reviewAmendment', activity, expectedVersion);

  await settleAmendment(ctx, id, 'reject', reason);
  await changeActivity(ctx, id, { reviewDueAt: null });
  const userIds = [
    found(activity.storedAmendment).proposerId,
    ...(await findOrganiserIds(ctx, activity)),
  ];
  await recordChange(ctx, {
    type: 'activity.amendmentRejected',
    entityId: id,
    notify: { type: 'AmendmentRejected', userIds },
  });
  return getActivity(ctx, id);
}

export async function withdrawAmendment(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Activity> {
  activityPolicy.enforce(
    ctx.actor,
    'withdrawAmendment',
    await getActivityLocked(ctx, id),
    expectedVersion,
  );

  await settleAmendment(ctx, id, 'withdraw');
  await changeActivity(ctx, id, { reviewDueAt: null });
  await recordChange(ctx, { type: 'activity.amendmentWithdrawn', entityId: id });
  return getActivity(ctx, id);
}
