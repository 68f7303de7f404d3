import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { type Account, findAccount, lockAccount, updateAccount } from '../users/queries.ts';
import { issueLink, readLink } from './links.ts';
import { hashPassword } from './passwords.ts';
import { deleteSessionsOf } from './sign-ins/queries.ts';
import { throttleMail } from './throttle.ts';

/** Invited accounts are the only unconfirmed ones without a password. */
export function isInvited({ confirmedAt, passwordHash }: Account): boolean {
  return confirmedAt === null && passwordHash === null;
}

export async function passwordLink(
  ctx: Context,
  account: Account,
  kind: 'resetLink' | 'invitationLink',
): Promise<string> {
  const token = await issueLink(ctx, 'reset-password', account, LIFETIMES[kind]);
  return `${ctx.config.publicUrl}/reset-password?token=${token}`;
}

export const passwordLinkMail: Job<{ userId: string }> = {
  name: 'password-link-mail',
  async run(ctx, { userId }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account || account.suspendedAt) return;
    const [letter, kind] = isInvited(account)
      ? (['invitation', 'invitationLink'] as const)
      : (['reset', 'resetLink'] as const);
    await ctx.mailer.send(
      account,
      standardLetter(letter, account.language, await passwordLink(ctx, account, kind)),
    );
  },
};

export async function requestPasswordReset(
  ctx: Context,
  { email }: { email: string },
  { ip }: Call,
): Promise<void> {
  await throttleMail(ctx, 'reset', { email, ip });
  const account = await findAccount(ctx, { email });
  if (account) await ctx.enqueue(passwordLinkMail, [{ userId: account.id }]);
}

/** The link proves the mailbox, so it also confirms an account that was not yet confirmed. */
export async function resetPassword(
  ctx: Context,
  { newPassword }: { newPassword: string },
  { bearer }: Call,
): Promise<void> {
  const { id } = await readLink(ctx, 'reset-password', bearer);
  const passwordHash = await hashPassword(newPassword);
  await ctx.transaction(async () => {
    await lockAccount(ctx, id);
    // Read again under the lock, or two uses at once would both pass.
    const account = await readLink(ctx, 'reset-password', bearer);
    if (account.suspendedAt) throw new Refusal('ACCOUNT_SUSPENDED');
    await updateAccount(ctx, id, {
      passwordHash,
      requirePasswordChange: false,
      pendingEmail: null,
      ...(account.confirmedAt === null && {
        confirmedAt: ctx.clock.now(),
        institutionId: account.institutionId ?? (await institutionIdOfAddress(ctx, account.email)),
      }),
    });
    await deleteSessionsOf(ctx, id);
    const firstPassword = isInvited(account) ? 'opening' : 'added';
    await recordChange(ctx, {
      type: 'user.passwordReset',
      entityId: id,
      details: account.passwordHash === null ? { firstPassword } : {},
    });
  });
}
