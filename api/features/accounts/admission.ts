import type { Context } from '#api/platform/context.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { findOpenInvitationIds, findStoredInvitation } from '../communities/invitations/queries.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { getSecuritySettings } from '../security/queries.ts';
import { hasSignUpPlaceLocked, insertInvitedSignUp } from './queries.ts';

interface Newcomer {
  email: string;
  /** The partner whose provider vouches for them. */
  institutionId?: string | null;
  invitationToken?: string | null;
}

/** An address takes its place whether or not it has an account, or the count would tell which. */
async function claimInvitation(
  ctx: Context,
  { email, invitationToken: token }: Newcomer,
): Promise<boolean> {
  const [addressedId] = await findOpenInvitationIds(ctx, { email });
  const [id] = addressedId ? [addressedId] : await findOpenInvitationIds(ctx, { token });
  const invitation = id && (await findStoredInvitation(ctx, id));
  // One by name is for an account that exists.
  if (!invitation || invitation.kind === 'Person') return false;
  const { id: invitationId, maxUses } = invitation;
  if (maxUses === null) return true;

  const addressHash = ctx.signer.sign(`sign-up by ${invitationId}`, email);
  await ctx.transaction(async () => {
    const signUp = { invitationId, addressHash };
    // The invited address is never shut out, as it would be by a slip in typing it.
    if (!(await hasSignUpPlaceLocked(ctx, signUp, maxUses)) && !addressedId)
      throw new Refusal('INVITATION_USED_UP');
    await insertInvitedSignUp(ctx, signUp);
  });
  return true;
}

/** Refuses a newcomer whom the alliance's settings do not let open an account. */
export async function admit(ctx: Context, newcomer: Newcomer): Promise<void> {
  const { registration } = await getSecuritySettings(ctx);
  if (registration === 'Open') return;
  const isOfPartner =
    registration === 'PartnerDomains' &&
    (newcomer.institutionId || (await institutionIdOfAddress(ctx, newcomer.email)));
  if (isOfPartner || (await claimInvitation(ctx, newcomer))) return;
  if (registration === 'Invitation') throw new Refusal('INVITATION_NEEDED');
  throw new Refusal(problem('PARTNER_ADDRESS_NEEDED', 'email'));
}
