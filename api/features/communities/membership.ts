import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { Community, communityEndpoints } from '#domain/communities/contract.ts';
import { membershipLifecycle } from '#domain/communities/lifecycle.ts';
import type { Membership, membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { communityPolicy, membershipPolicy } from '#domain/communities/policy.ts';
import {
  GLOBAL_COMMUNITY_ID,
  type JoinStatus,
  type MembershipDecision,
} from '#domain/communities/vocabulary.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { newId } from '#domain/platform/ids.ts';
import { findTermsVersion } from '../pages/queries.ts';
import { revokeLapsedInvitations } from './invitations/lapsing.ts';
import { spendInvitations } from './invitations/queries.ts';
import { findModeratorIds, getMembership, getMembershipLocked } from './queries/memberships.ts';
import { type CommunityRecord, getCommunity, getCommunityLocked } from './queries/read.ts';
import {
  changeMembership,
  deleteMembership,
  ensureMembership,
  setMuted,
  upsertMembership,
} from './queries/write.ts';

async function enter(
  ctx: Context,
  entry: { communityId: string; status: JoinStatus; reason: string | null },
): Promise<string> {
  return upsertMembership(ctx, {
    ...entry,
    id: newId('Membership'),
    userId: signedInUser(ctx.actor).userId,
    role: 'Member',
    isMuted: false,
    termsVersion: await findTermsVersion(ctx),
    requestedAt: ctx.clock.now(),
  });
}

/** Skips validation, even for a request that is waiting, but not a ban. The caller holds the lock. */
export async function joinInvited(
  ctx: Context,
  community: CommunityRecord,
  { invitationId = null, reason = null }: { invitationId?: string | null; reason?: string | null },
): Promise<Community> {
  const { id: communityId, viewerJoinStatus } = community;
  if (viewerJoinStatus === 'Banned') throw new Refusal('BANNED');
  const status = membershipLifecycle.next('joinInvited', {
    ...community,
    status: viewerJoinStatus,
  });
  for (const entityId of await spendInvitations(ctx, communityId, invitationId))
    await recordChange(ctx, { type: 'invitation.accepted', entityId });
  const entityId = await enter(ctx, { communityId, status, reason });
  await recordChange(ctx, { type: 'membership.joined', entityId });
  return getCommunity(ctx, communityId);
}

export async function joinCommunity(
  ctx: Context,
  { communityId, reason = null }: InputOf<typeof communityEndpoints.join>,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, communityId);
  if (community.viewerIsInvited) return joinInvited(ctx, community, { reason });
  communityPolicy.enforce(ctx.actor, 'join', community);

  const status = membershipLifecycle.next('join', {
    ...community,
    status: community.viewerJoinStatus,
  });
  const entityId = await enter(ctx, { communityId, status, reason });
  if (status === 'Pending') {
    const userIds = await findModeratorIds(ctx, communityId);
    await recordChange(ctx, {
      type: 'membership.requested',
      entityId,
      notify: { type: 'JoinRequested', userIds },
    });
  } else await recordChange(ctx, { type: 'membership.joined', entityId });
  return getCommunity(ctx, communityId);
}

export async function muteCommunity(
  ctx: Context,
  { communityId, isMuted }: InputOf<typeof communityEndpoints.mute>,
): Promise<Community> {
  const community = await getCommunity(ctx, communityId);
  communityPolicy.enforce(ctx.actor, 'mute', community);
  await setMuted(ctx, found(community.viewerMembershipId), isMuted);
  return getCommunity(ctx, communityId);
}

export async function leaveCommunity(
  ctx: Context,
  { communityId }: InputOf<typeof communityEndpoints.leave>,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, communityId);
  communityPolicy.enforce(ctx.actor, 'leave', community);
  const entityId = found(community.viewerMembershipId);
  const status = membershipLifecycle.next('leave', {
    ...community,
    status: community.viewerJoinStatus,
  });
  await changeMembership(ctx, entityId, { status, role: 'Member' });
  await recordChange(ctx, { type: 'membership.left', entityId });
  await revokeLapsedInvitations(ctx, signedInUser(ctx.actor).userId);
  return getCommunity(ctx, communityId);
}

const OUTCOMES: Record<MembershipDecision, [ChangeType, NotificationType?]> = {
  Accept: ['membership.accepted', 'JoinAccepted'],
  Decline: ['membership.declined', 'JoinDeclined'],
  Remove: ['membership.removed', 'MemberRemoved'],
  // Someone who is banned hears nothing more from the community. Its page tells them.
  Ban: ['membership.banned'],
  Unban: ['membership.unbanned', 'BanLifted'],
};

export async function decideMembership(
  ctx: Context,
  { id, expectedVersion, decision }: Versioned & { decision: MembershipDecision },
): Promise<void> {
  const membership = await getMembershipLocked(ctx, id);
  const action = decision.toLowerCase() as Lowercase<MembershipDecision>;
  membershipPolicy.enforce(ctx.actor, action, membership, expectedVersion);

  const status = membershipLifecycle.next(action, membership);
  // The global community has no members of its own, only bans.
  const isLiftedBan = action === 'unban' && membership.communityId === GLOBAL_COMMUNITY_ID;
  const isPutOut = action === 'remove' || action === 'ban';
  const removedAt = isPutOut ? ctx.clock.now() : membership.removedAt;
  // A declined request must not take the record of a removal with it.
  if ((action === 'decline' && !removedAt) || isLiftedBan) await deleteMembership(ctx, id);
  else await changeMembership(ctx, id, { status, role: 'Member', removedAt });
  if (isPutOut) await revokeLapsedInvitations(ctx, membership.userId);

  const [type, told] = OUTCOMES[decision];
  // About the community, because a declined request no longer exists.
  const about = { userIds: [membership.userId], subjectId: membership.communityId };
  await recordChange(ctx, {
    type,
    entityId: id,
    concerns: { userId: membership.userId, role: membership.role },
    notify: told && { type: told, ...about },
  });
}

/**
 * Also reaches those who write without a membership, as everyone does in the global community.
 * The caller holds the person and the community's lock.
 */
export async function banPerson(
  ctx: Context,
  person: { communityId: string; userId: string },
): Promise<void> {
  const { id, version } = await ensureMembership(ctx, person);
  await decideMembership(ctx, { id, expectedVersion: version, decision: 'Ban' });
}

export async function assignRole(
  ctx: Context,
  { id, expectedVersion, role }: InputOf<typeof membershipEndpoints.assignRole>,
): Promise<Membership> {
  const membership = await getMembershipLocked(ctx, id);
  membershipPolicy.enforce(ctx.actor, 'assignRole', membership, expectedVersion);
  if (role === membership.role) return membership;

  await changeMembership(ctx, id, { role });
  await revokeLapsedInvitations(ctx, membership.userId);
  await recordChange(ctx, {
    type: 'membership.roleChanged',
    concerns: { userId: membership.userId, role },
    entityId: id,
    notify: { type: 'CommunityRoleChanged', userIds: [membership.userId] },
  });
  return getMembership(ctx, id);
}
