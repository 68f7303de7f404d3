import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { found } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { upsertInvitee } from '../accounts/queries.ts';
import { passwordLink } from '../accounts/recovery.ts';
import { deleteSessionsOf } from '../accounts/sign-ins/queries.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { findAccount, updateAccount } from '../users/queries.ts';

interface Person {
  email: string;
  name: string;
  surname: string;
  password?: string;
}

/**
 * Makes an Admin of a new or an existing account. Mail may not work yet, so without a password it
 * gives the link at which one is chosen.
 */
export async function createAdmin(
  ctx: Context,
  { password, ...person }: Person,
): Promise<string | null> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return ctx.transaction(async () => {
    const institutionId = await institutionIdOfAddress(ctx, person.email);
    await upsertInvitee(ctx, { ...person, id: newId('User'), language: 'en', institutionId });
    const account = found(await findAccount(ctx, { email: person.email }));
    await updateAccount(ctx, account.id, {
      suspendedAt: null,
      confirmedAt: account.confirmedAt ?? ctx.clock.now(),
      ...(passwordHash && { passwordHash, requirePasswordChange: false }),
    });
    if (passwordHash) await deleteSessionsOf(ctx, account.id);
    await recordChange(ctx, {
      type: 'user.updated',
      entityId: account.id,
      details: { vouchedRole: 'Admin' },
    });
    return passwordHash
      ? null
      : `${await passwordLink(ctx, account, 'invitationLink')}&redirect=/dashboard`;
  });
}
