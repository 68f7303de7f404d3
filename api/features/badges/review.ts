import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Badge } from '#domain/badges/contract.ts';
import { badgeLifecycle, submissionProblems } from '#domain/badges/lifecycle.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import { refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { findOrganiserIds } from '../activities/queries/read.ts';
import { reviewDeadline } from '../activities/reviewers.ts';
import { getBadge, getBadgeLocked } from './queries/read.ts';
import { changeBadge } from './queries/write.ts';
import { findBadgeApproverIds } from './reviewers.ts';

export async function submitBadge(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'submit', badge, expectedVersion);
  refuseIfAny(submissionProblems(badge));

  await changeBadge(ctx, id, {
    status: badgeLifecycle.next('submit', badge),
    submittedAt: ctx.clock.now(),
    rejectionReason: null,
    reviewDueAt: reviewDeadline(ctx),
  });
  const userIds = await findBadgeApproverIds(ctx, badge, activity);
  await recordChange(ctx, {
    type: 'badge.submitted',
    entityId: id,
    notify: { type: 'BadgeSubmitted', userIds },
  });
  return getBadge(ctx, id);
}

export async function approveBadge(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'review', badge, expectedVersion);

  await changeBadge(ctx, id, { status: badgeLifecycle.next('approve', badge), reviewDueAt: null });
  const userIds = await findOrganiserIds(ctx, activity);
  await recordChange(ctx, {
    type: 'badge.approved',
    entityId: id,
    notify: { type: 'BadgeApproved', userIds },
  });
  return getBadge(ctx, id);
}

export async function rejectBadge(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Badge> {
  const { badge, activity } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'review', badge, expectedVersion);

  await changeBadge(ctx, id, {
    status: badgeLifecycle.next('reject', badge),
    rejectionReason: reason,
    reviewDueAt: null,
  });
  const userIds = await findOrganiserIds(ctx, activity);
  await recordChange(ctx, {
    type: 'badge.rejected',
    entityId: id,
    notify: { type: 'BadgeRejected', userIds },
  });
  return getBadge(ctx, id);
}
