import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { grant } from '#domain/access/policy.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { after, DAY, type Instant } from '#domain/platform/time.ts';
import { findReviewerIds } from '../roles/queries.ts';
import { type ActivityRecord, findOrganiserIds, getActivity } from './queries/read.ts';
import { takeOverdueReviewIds } from './queries/write.ts';

const REVIEW_DAYS = 5;

export function reviewDeadline({ clock }: Context): Instant {
  return after(clock.now(), REVIEW_DAYS * DAY);
}

/** The approvers of the institution, or the global ones when it has none or none is given. */
export async function findApproverIds(
  ctx: Context,
  activity: ActivityRecord,
  providerId: string | null = activity.providerId,
): Promise<string[]> {
  const involvedUserIds = [activity.creatorId, ...(await findOrganiserIds(ctx, activity))];
  const amendment = activity.storedAmendment;
  if (amendment?.status === 'PendingApproval') involvedUserIds.push(amendment.proposerId);
  return findReviewerIds(ctx, activityPolicy.rules.grants.review, { providerId, involvedUserIds });
}

export function escalateOverdueReviews(ctx: Context): Promise<void> {
  return ctx.transaction(async () => {
    for (const id of await takeOverdueReviewIds(ctx)) {
      const userIds = await findApproverIds(ctx, await getActivity(ctx, id), null);
      await recordChange(ctx, {
        type: 'activity.escalated',
        entityId: id,
        notify: { type: 'ActivityReviewOverdue', userIds },
      });
    }
  });
}

export async function tellCentralCommunication(ctx: Context, id: string): Promise<void> {
  const userIds = await findReviewerIds(ctx, [grant('CommunicationAdmin')], {
    providerId: null,
    involvedUserIds: [],
  });
  await recordChange(ctx, {
    type: 'activity.flagged',
    entityId: id,
    notify: { type: 'ActivityFlagged', userIds },
  });
}
