import { recordChanges } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import type { Actor } from '#domain/access/actor.ts';
import { findActor } from '../../users/queries.ts';
import { revokeOpenInvitations } from './queries.ts';

export async function revokeInvitationsBy(
  ctx: Context,
  inviterId: string,
  entitled?: Actor,
): Promise<void> {
  const ids = await revokeOpenInvitations(ctx, inviterId, entitled);
  if (ids.length === 0) return;
  await recordChanges(
    ctx,
    ids.map((entityId) => ({ type: 'invitation.revoked', entityId })),
  );
}

/** An invitation admits on its maker's authority, so it ends where they can no longer invite. */
export async function revokeLapsedInvitations(ctx: Context, inviterId: string): Promise<void> {
  await revokeInvitationsBy(ctx, inviterId, await findActor(ctx, inviterId));
}

export const revokeOnLostRights: ChangeHandler = async (ctx, { type, entityId, concerns }) => {
  if (type === 'user.suspended') await revokeInvitationsBy(ctx, entityId);
  if (type === 'role.deleted' && concerns) await revokeLapsedInvitations(ctx, concerns.userId);
};
