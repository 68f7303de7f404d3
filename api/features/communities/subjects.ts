import type { Context } from '#api/platform/context.ts';
import { findMemberships } from './queries/memberships.ts';
import { findCommunities } from './queries/read.ts';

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
  return (await findCommunities(ctx, ids)).map(({ id, name, rejectionReason }) => ({
    id,
    title: name,
    path: `/community/${id}`,
    byType: { CommunityRejected: { reason: rejectionReason } },
  }));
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
