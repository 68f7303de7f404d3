import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import { type ActivityRecord, findOrganiserIds, getActivity } from '../activities/queries/read.ts';
import { findReviewerIds } from '../roles/queries.ts';
import { type BadgeRecord, getBadge } from './queries/read.ts';
import { takeOverdueBadgeIds } from './queries/write.ts';

/** The approvers of the institution, or the global ones when it has none or none is given. */
export async function findBadgeApproverIds(
  ctx: Context,
  { creatorId, storedAmendment }: BadgeRecord,
  activity: ActivityRecord,
  providerId: string | null = activity.providerId,
): Promise<string[]> {
  const involvedUserIds = [
    creatorId,
    activity.creatorId,
    ...(await findOrganiserIds(ctx, activity)),
  ];
  if (storedAmendment?.status === 'PendingApproval')
    involvedUserIds.push(storedAmendment.proposerId);
  return findReviewerIds(ctx, badgePolicy.rules.grants.review, { providerId, involvedUserIds });
}

export function escalateOverdueBadges(ctx: Context): Promise<void> {
  return ctx.transaction(async () => {
    for (const id of await takeOverdueBadgeIds(ctx)) {
      const badge = await getBadge(ctx, id);
      const userIds = await findBadgeApproverIds(
        ctx,
        badge,
        await getActivity(ctx, badge.activityId),
        null,
      );
      await recordChange(ctx, {
        type: 'badge.escalated',
        entityId: id,
        notify: { type: 'BadgeReviewOverdue', userIds },
      });
    }
  });
}
