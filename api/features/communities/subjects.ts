import type { Context } from '#api/platform/context.ts';
import { findInvitations } from './invitations/queries.ts';
import { invitationPath } from './invitations/tokens.ts';
import { findMemberships } from './queries/memberships.ts';
import { findCommunities, findDeletedNames } from './queries/read.ts';

/** What a notification says of its subject. */
export interface Described {
  id: string;
  title: string;
  path: string;
  reason?: string | null;
  byType?: { CommunityRejected: { reason: string | null } };
}

export async function describeCommunities(
  ctx: Context,
  ids: readonly string[],
): Promise<Described[]> {
  const existing = (await findCommunities(ctx, ids)).map(({ id, name, rejectionReason }) => ({
    id,
    title: name,
    path: `/community/${id}`,
    byType: { CommunityRejected: { reason: rejectionReason } },
  }));
  const deleted = await findDeletedNames(ctx, ids);
  return [
    ...existing,
    ...deleted.map(({ id, name }) => ({ id, title: name, path: '/communities' })),
  ];
}

export async function describeMemberships(
  ctx: Context,
  ids: readonly string[],
): Promise<Described[]> {
  return (await findMemberships(ctx, ids)).map(({ id, communityId, communityName, traits }) => ({
    id,
    title: communityName,
    path: traits.includes('own')
      ? `/community/${communityId}`
      : `/dashboard/communityUsers?communityId=${communityId}`,
  }));
}

export async function describeInvitations(
  ctx: Context,
  ids: readonly string[],
): Promise<Described[]> {
  return (await findInvitations(ctx, ids))
    .filter(({ traits, status }) => traits.includes('invitee') && status !== 'Revoked')
    .map(({ id, communityName }) => ({ id, title: communityName, path: invitationPath(ctx, id) }));
}
