import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { found } from '#domain/platform/errors.ts';
import { clearFactors } from '../accounts/factors/changes.ts';
import { passwordLink } from '../accounts/recovery.ts';
import { deleteSessionsOf } from '../accounts/sign-ins/queries.ts';
import { clearIdentities } from '../federation/identities.ts';
import { getSecuritySettings } from '../security/queries.ts';
import { updateSettings } from '../security/service.ts';
import { findAccount, lockAccount } from '../users/queries.ts';

/**
 * Removes an account's factors, linked universities and sign-ins, any of which may be an intruder's,
 * and gives the link at which its password is chosen. Null for no account.
 */
export async function recoverAccount(ctx: Context, email: string): Promise<string | null> {
  const known = await findAccount(ctx, { email });
  if (!known) return null;
  const account = found(await lockAccount(ctx, known.id));
  await clearFactors(ctx, account.id);
  await clearIdentities(ctx, account.id);
  await deleteSessionsOf(ctx, account.id);
  await recordChange(ctx, { type: 'user.recoveryLinkPrinted', entityId: account.id });
  return passwordLink(ctx, account, 'resetLink');
}

export async function liftSignInRequirement(ctx: Context): Promise<void> {
  const { version } = await getSecuritySettings(ctx);
  await updateSettings(ctx, { expectedVersion: version, signInRequirement: 'None' });
}
