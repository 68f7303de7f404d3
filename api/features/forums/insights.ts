import type { Context } from '#api/platform/context.ts';
import { RECENT_DAYS } from '#domain/communities/vocabulary.ts';
import type { Insights } from '#domain/forums/insights.ts';
import { found } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import { after, DAY } from '#domain/platform/time.ts';
import type { User } from '#domain/users/contract.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findUsers } from '../users/queries.ts';
import { findUsedBytes } from './queries/files.ts';
import { findActiveMembers, findNewMembers } from './queries/insights.ts';

export async function getInsights(
  ctx: Context,
  { communityId }: { communityId: string },
): Promise<Insights | null> {
  const [community] = await findCommunities(ctx, [communityId]);
  if (!community?.allowedActions.includes('manage')) return null;

  const since = after(ctx.clock.now(), -RECENT_DAYS * DAY);
  const joined = await findNewMembers(ctx, communityId, since);
  const active = await findActiveMembers(ctx, communityId, since);
  const users = await findUsers(
    ctx,
    [...joined, ...active].map(({ userId }) => userId),
  );
  const userOf = (userId: string): User => found(users.find(({ id }) => id === userId));
  return {
    newMemberCount: joined[0]?.total ?? 0,
    newMembers: joined.map(({ userId, value }) => ({ user: userOf(userId), joinedAt: value })),
    activeMemberCount: active[0]?.total ?? 0,
    activeMembers: active.map(({ userId, value }) => ({
      user: userOf(userId),
      messageCount: value,
    })),
    usedMegabytes: (await findUsedBytes(ctx, communityId)) / MEGABYTE,
    maxMegabytes: LIMITS.communityBytes / MEGABYTE,
  };
}
