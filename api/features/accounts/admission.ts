import type { Context } from '#api/platform/context.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { hasLiveInvitation } from '../communities/invitations/queries.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { getSecuritySettings } from '../security/queries.ts';

interface Newcomer {
  email: string;
  /** The partner whose provider vouches for them. */
  institutionId?: string | null;
  invitationToken?: string | null;
}

/** Refuses a newcomer whom the alliance's settings do not let open an account. */
export async function admit(
  ctx: Context,
  { email, institutionId, invitationToken: token }: Newcomer,
): Promise<void> {
  const { registration } = await getSecuritySettings(ctx);
  if (registration === 'Open' || (await hasLiveInvitation(ctx, { email, token }))) return;
  if (registration === 'Invitation') throw new Refusal('INVITATION_NEEDED');
  if (!institutionId && !(await institutionIdOfAddress(ctx, email)))
    throw new Refusal(problem('PARTNER_ADDRESS_NEEDED', 'email'));
}
