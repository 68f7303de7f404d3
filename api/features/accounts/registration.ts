import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import type { accountEndpoints } from '#domain/accounts/contract.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { findAccount } from '../users/queries.ts';
import { admit } from './admission.ts';
import { issueLink, readLink } from './links.ts';
import { hashPassword } from './passwords.ts';
import { markConfirmed, upsertSignUp } from './queries.ts';
import { isInvited, passwordLinkMail } from './recovery.ts';
import { throttleMail } from './throttle.ts';

export const signUpMail: Job<{ userId: string }> = {
  name: 'sign-up-mail',
  async run(ctx, { userId }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account) return;
    const { publicUrl } = ctx.config;
    if (isInvited(account)) {
      await passwordLinkMail.run(ctx, { userId });
    } else if (account.confirmedAt !== null) {
      await ctx.mailer.send(
        account,
        standardLetter('alreadyRegistered', account.language, `${publicUrl}/login`),
      );
    } else {
      const token = await issueLink(ctx, 'confirm-email', account, LIFETIMES.confirmationLink);
      const search = new URLSearchParams({ email: account.email, token }).toString();
      await ctx.mailer.send(
        account,
        standardLetter('confirmation', account.language, `${publicUrl}/confirm-account?${search}`),
      );
    }
  },
};

export async function register(
  ctx: Context,
  { password, invitationToken, ...person }: InputOf<typeof accountEndpoints.register>,
  { ip }: Call,
): Promise<void> {
  await admit(ctx, { email: person.email, invitationToken });
  await throttleMail(ctx, 'sign-up', { email: person.email, ip });
  const passwordHash = await hashPassword(password);
  await ctx.transaction(async () => {
    const signUpId = await upsertSignUp(ctx, {
      ...person,
      id: newId('User'),
      passwordHash,
      createdAt: ctx.clock.now(),
    });
    if (signUpId) await recordChange(ctx, { type: 'user.registered', entityId: signUpId });
    const userId = signUpId ?? found(await findAccount(ctx, { email: person.email })).id;
    await ctx.enqueue(signUpMail, [{ userId }]);
  });
}

export async function resendVerificationEmail(
  ctx: Context,
  { email }: { email: string },
  { ip }: Call,
): Promise<void> {
  await throttleMail(ctx, 'sign-up', { email, ip });
  const account = await findAccount(ctx, { email });
  if (account?.confirmedAt === null) await ctx.enqueue(signUpMail, [{ userId: account.id }]);
}

export async function confirmEmail(ctx: Context, { token }: { token: string }): Promise<void> {
  const account = await readLink(ctx, 'confirm-email', token);
  const institutionId = account.institutionId ?? (await institutionIdOfAddress(ctx, account.email));
  if (!(await markConfirmed(ctx, { ...account, institutionId }))) throw new Refusal('LINK_INVALID');
  await recordChange(ctx, { type: 'user.confirmed', entityId: account.id });
}
