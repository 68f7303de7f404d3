import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Community } from '#domain/communities/contract.ts';
import {
  invitationEndpoints,
  type InvitationPreview,
} from '#domain/communities/invitation-contract.ts';
import { INVITATION_REFUSALS } from '#domain/communities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { joinCommunity, joinInvited } from '../membership.ts';
import { findCommunities, getCommunity } from '../queries/read.ts';
import { lockCommunity } from '../queries/write.ts';
import {
  endInvitation,
  findStoredInvitation,
  isOlderThanRemoval,
  type StoredInvitation,
} from './queries.ts';
import { invitationIdIn } from './tokens.ts';

export async function previewInvitation(
  ctx: Context,
  { token }: { token: string },
): Promise<InvitationPreview | null> {
  const invitation = await findStoredInvitation(ctx, invitationIdIn(ctx, token));
  const [community] = invitation ? await findCommunities(ctx, [invitation.communityId]) : [];
  return invitation && community ? { ...invitation, community } : null;
}

/** Under the community's lock, so that a link's last use goes to one person. */
async function getOpenLocked(ctx: Context, token: string): Promise<StoredInvitation> {
  const id = invitationIdIn(ctx, token);
  const unlocked = await findStoredInvitation(ctx, id);
  if (!unlocked) throw new Refusal('LINK_INVALID');
  await lockCommunity(ctx, unlocked.communityId);
  const invitation = found(await findStoredInvitation(ctx, id));
  const refusal = INVITATION_REFUSALS[invitation.status];
  if (refusal) throw new Refusal(refusal);
  return invitation;
}

/** One sent to an address works for any account, since people sign in under other addresses too. */
export async function acceptInvitation(
  ctx: Context,
  { token, acceptedTerms }: InputOf<typeof invitationEndpoints.accept>,
): Promise<Community> {
  const { id, communityId, inviteeId } = await getOpenLocked(ctx, token);
  if (inviteeId && inviteeId !== userIdOf(ctx.actor)) throw new Refusal('INVITATION_NOT_YOURS');
  // It must not undo a removal that was decided after it was made.
  if (await isOlderThanRemoval(ctx, id)) return joinCommunity(ctx, { communityId, acceptedTerms });
  return joinInvited(ctx, await getCommunity(ctx, communityId), { invitationId: id });
}

export async function declineInvitation(ctx: Context, { token }: { token: string }): Promise<void> {
  const { id, kind } = await getOpenLocked(ctx, token);
  if (kind === 'Link') throw new Refusal('WRONG_STATE');
  await endInvitation(ctx, id, 'Declined');
  await recordChange(ctx, { type: 'invitation.declined', entityId: id });
}
