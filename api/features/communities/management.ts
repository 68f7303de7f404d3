import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { signedInUser, userIdOf } from '#domain/access/actor.ts';
import type { Community, communityEndpoints } from '#domain/communities/contract.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { refuseUnlessActive } from '../users/queries.ts';
import { revokeLapsedInvitations } from './invitations/lapsing.ts';
import { countHighlightedLocked, hasRunningActivities, isHostDeleted } from './queries/checks.ts';
import { findJoinStatus, findMemberIds } from './queries/memberships.ts';
import { getCommunity, getCommunityLocked } from './queries/read.ts';
import { changeCommunity, changeMembership, makeOwner, setHighlighted } from './queries/write.ts';

export async function highlightCommunity(
  ctx: Context,
  { id, isHighlighted }: InputOf<typeof communityEndpoints.highlight>,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'highlight', community);
  if (community.isHighlighted === isHighlighted) return community;

  const value = LIMITS.highlightedCommunities;
  if (isHighlighted && (await countHighlightedLocked(ctx)) >= value) {
    throw new Refusal(problem('TOO_MANY_HIGHLIGHTS', null, { value }));
  }
  await setHighlighted(ctx, id, isHighlighted);
  await recordChange(ctx, {
    type: isHighlighted ? 'community.highlighted' : 'community.unhighlighted',
    entityId: id,
  });
  return getCommunity(ctx, id);
}

export async function deleteCommunity(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<void> {
  communityPolicy.enforce(ctx.actor, 'delete', await getCommunityLocked(ctx, id), expectedVersion);
  if (await hasRunningActivities(ctx, id)) throw new Refusal('COMMUNITY_HAS_ACTIVITIES');
  await changeCommunity(ctx, id, { deletedAt: ctx.clock.now(), isHighlighted: false });
  await recordChange(ctx, {
    type: 'community.deleted',
    entityId: id,
    notify: { type: 'CommunityDeleted', userIds: await findMemberIds(ctx, id) },
  });
}

/** Drafts outlive their community, but must move to another one to be published. */
export const refuseDeletedHost: ChangeHandler = async (ctx, { type, entityId }) => {
  const isPublishing = ['activity.submitted', 'activity.approved', 'activity.amended'].includes(
    type,
  );
  if (isPublishing && (await isHostDeleted(ctx, entityId))) throw new Refusal('COMMUNITY_DELETED');
};

export async function handOverCommunity(
  ctx: Context,
  { id, expectedVersion, userId }: InputOf<typeof communityEndpoints.handOver>,
): Promise<void> {
  await holdPerson(ctx.db, userId);
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'handOver', community, expectedVersion);
  await refuseUnlessActive(ctx, userId);
  if (userId === userIdOf(ctx.actor)) throw new Refusal(problem('INVALID_VALUE', 'userId'));
  if ((await findJoinStatus(ctx, id, userId)) === 'Banned')
    throw new Refusal(problem('PERSON_BANNED', 'userId'));

  await makeOwner(ctx, id, userId);
  if (community.viewerRole === 'Owner' && community.viewerMembershipId) {
    await changeMembership(ctx, community.viewerMembershipId, { role: 'Member' });
    await revokeLapsedInvitations(ctx, signedInUser(ctx.actor).userId);
  }
  await recordChange(ctx, {
    type: 'community.handedOver',
    concerns: { userId },
    entityId: id,
    notify: { type: 'CommunityHandedOver', userIds: [userId] },
  });
}
