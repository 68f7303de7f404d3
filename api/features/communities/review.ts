import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Sweep } from '#api/platform/feature.ts';
import type { Community } from '#domain/communities/contract.ts';
import { communityLifecycle, submissionProblems } from '#domain/communities/lifecycle.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import { refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { after, DAY, HOUR } from '#domain/platform/time.ts';
import { publishImages } from '../files/queries.ts';
import { findReviewerIds } from '../roles/queries.ts';
import { claimOverdueCommunities } from './queries/checks.ts';
import { findMemberIds } from './queries/memberships.ts';
import { type CommunityRecord, getCommunity, getCommunityLocked } from './queries/read.ts';
import { changeCommunity } from './queries/write.ts';

const LOCAL_REVIEW_TIME = 5 * DAY;

export function publishPictures(
  ctx: Context,
  { imageIds, thumbnailImageId }: CommunityRecord,
): Promise<void> {
  return publishImages(ctx, thumbnailImageId ? [...imageIds, thumbnailImageId] : imageIds);
}

async function findReviewers(
  ctx: Context,
  { id, creatorId, providerId }: Pick<CommunityRecord, 'id' | 'creatorId' | 'providerId'>,
): Promise<string[]> {
  const owners = await findMemberIds(ctx, id, ['Owner']);
  return findReviewerIds(ctx, communityPolicy.rules.grants.review, {
    providerId,
    involvedUserIds: creatorId ? [creatorId, ...owners] : owners,
  });
}

export async function submitCommunity(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'submit', community, expectedVersion);
  refuseIfAny(submissionProblems(community));

  await changeCommunity(ctx, id, {
    status: communityLifecycle.next('submit', community),
    submittedAt: ctx.clock.now(),
    escalatedAt: null,
    rejectionReason: null,
  });
  const userIds = await findReviewers(ctx, community);
  await recordChange(ctx, {
    type: 'community.submitted',
    entityId: id,
    notify: { type: 'CommunitySubmitted', userIds },
  });
  return getCommunity(ctx, id);
}

export async function approveCommunity(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'review', community, expectedVersion);

  await changeCommunity(ctx, id, {
    status: communityLifecycle.next('approve', community),
    publishedAt: ctx.clock.now(),
  });
  await publishPictures(ctx, community);
  const userIds = await findMemberIds(ctx, id, ['Owner']);
  await recordChange(ctx, {
    type: 'community.approved',
    entityId: id,
    notify: { type: 'CommunityApproved', userIds },
  });
  return getCommunity(ctx, id);
}

export async function requestChanges(
  ctx: Context,
  { id, expectedVersion, reason }: Versioned & { reason: string },
): Promise<Community> {
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'review', community, expectedVersion);

  await changeCommunity(ctx, id, {
    status: communityLifecycle.next('requestChanges', community),
    rejectionReason: reason,
  });
  const userIds = await findMemberIds(ctx, id, ['Owner']);
  await recordChange(ctx, {
    type: 'community.rejected',
    entityId: id,
    notify: { type: 'CommunityRejected', userIds },
  });
  return getCommunity(ctx, id);
}

export const overdueCommunities: Sweep = {
  name: 'escalate communities',
  everyMs: HOUR,
  run: (ctx) =>
    ctx.transaction(async () => {
      for (const community of await claimOverdueCommunities(
        ctx,
        after(ctx.clock.now(), -LOCAL_REVIEW_TIME),
      )) {
        // Without a provider nobody is local, which leaves the global approvers and the Admins.
        const userIds = await findReviewers(ctx, { ...community, providerId: null });
        await recordChange(ctx, {
          type: 'community.escalated',
          entityId: community.id,
          notify: { type: 'CommunitySubmitted', userIds },
        });
      }
    }),
};
