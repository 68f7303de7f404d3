import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Community, communityEndpoints } from '#domain/communities/contract.ts';
import { membershipLifecycle } from '#domain/communities/lifecycle.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { TERMS_VERSION } from '#domain/site/terms.ts';
import { findCommunities } from './queries/read.ts';
import { lockCommunity, upsertMembership } from './queries/write.ts';

export async function joinCommunity(
  ctx: Context,
  { communityId, reason = null }: InputOf<typeof communityEndpoints.join>,
): Promise<Community> {
  await lockCommunity(ctx, communityId);
  const community = foundOne(await findCommunities(ctx, [communityId]));
  communityPolicy.enforce(ctx.actor, 'join', community);

  const status = membershipLifecycle.next('join', {
    ...community,
    status: community.viewerJoinStatus,
  });
  const entityId = await upsertMembership(ctx, {
    id: newId('Membership'),
    communityId,
    userId: signedInUser(ctx.actor).userId,
    status,
    role: 'Member',
    reason,
    termsVersion: TERMS_VERSION,
    requestedAt: ctx.clock.now(),
  });
  await recordChange(ctx, {
    type: status === 'Pending' ? 'membership.requested' : 'membership.joined',
    entityId,
  });
  return foundOne(await findCommunities(ctx, [communityId]));
}
