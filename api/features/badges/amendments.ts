import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { changesBetween, valuesAfter } from '#domain/amendments/changes.ts';
import type { Badge, badgeEndpoints } from '#domain/badges/contract.ts';
import { submissionProblems } from '#domain/badges/lifecycle.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { findOrganiserIds } from '../activities/queries/read.ts';
import { reviewDeadline } from '../activities/reviewers.ts';
import { insertAmendment, settleAmendment } from '../amendments/queries.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { refuseBadImage } from './drafts.ts';
import { getBadge, getBadgeLocked } from './queries/read.ts';
import { changeBadge } from './queries/write.ts';
import { findBadgeApproverIds } from './reviewers.ts';

export async function proposeBadgeAmendment(
  ctx: Context,
  { id, expectedVersion, ...fields }: InputOf<typeof badgeEndpoints.amend>,
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'amend', badge, expectedVersion);
  const changes = changesBetween(badge, fields);
  if (changes.length === 0) throw new Refusal('NOTHING_CHANGED');
  refuseIfAny(submissionProblems({ ...badge, ...valuesAfter(changes) }));
  await refuseBadImage(ctx, fields.imageId, badge.imageId);

  await insertAmendment(ctx, id, changes);
  // The version rises, so that an approver's decision is on the amendment that they saw.
  await changeBadge(ctx, id, { reviewDueAt: reviewDeadline(ctx) });
  const proposed = await getBadge(ctx, id);
  const userIds = await findBadgeApproverIds(ctx, proposed, activity);
  await recordChange(ctx, {
    type: 'badge.amendmentProposed',
    entityId: id,
    notify: { type: 'AmendmentSubmitted', userIds },
  });
  return proposed;
}

export async function approveBadgeAmendment(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'reviewAmendment', badge, expectedVersion);

  await settleAmendment(ctx, id, 'approve');
  await changeBadge(ctx, id, {
    ...valuesAfter(found(badge.storedAmendment).changes),
    reviewDueAt: null,
  });
  // Those who already hold it are left out: what was signed for them does not change.
  const userIds = [
    ...(await findOrganiserIds(ctx, activity)),
    ...(await findApplicantIds(ctx, activity.id, ['Enrolled', 'Participated'])),
  ];
  await recordChange(ctx, {
    type: 'badge.amended',
    entityId: id,
    notify: { type: 'BadgeAmended', userIds },
  });
  return getBadge(ctx, id);
}

export async function rejectBadgeAmendment(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'reviewAmendment', badge, expectedVersion);

  await settleAmendment(ctx, id, 'reject', reason);
  await changeBadge(ctx, id, { reviewDueAt: null });
  const userIds = [
    found(badge.storedAmendment).proposerId,
    ...(await findOrganiserIds(ctx, activity)),
  ];
  await recordChange(ctx, {
    type: 'badge.amendmentRejected',
    entityId: id,
    notify: { type: 'AmendmentRejected', userIds },
  });
  return getBadge(ctx, id);
}

export async function withdrawBadgeAmendment(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Badge> {
  const { badge } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'withdrawAmendment', badge, expectedVersion);

  await settleAmendment(ctx, id, 'withdraw');
  await changeBadge(ctx, id, { reviewDueAt: null });
  await recordChange(ctx, { type: 'badge.amendmentWithdrawn', entityId: id });
  return getBadge(ctx, id);
}
