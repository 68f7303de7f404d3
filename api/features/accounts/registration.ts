import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import type { accountEndpoints } from '#domain/accounts/contract.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { type Account, findAccount } from '../users/queries.ts';
import { ALREADY_REGISTERED_LETTER, CONFIRMATION_LETTER } from './letters.ts';
import { hashPassword } from './passwords.ts';
import { markConfirmed, upsertSignUp } from './queries.ts';

const CONFIRMATION = 'confirm-email';

/** Ties a link to one sign-up, so that it cannot confirm a password that someone else set later. */
function fingerprintOf(ctx: Context, account: Account): string {
  return ctx.signer.sign(CONFIRMATION, account.passwordHash ?? '');
}

export const signUpMail: Job<{ userId: string }> = {
  name: 'sign-up-mail',
  async run(ctx, { userId }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account) return;
    const { publicUrl } = ctx.config;
    if (account.confirmedAt !== null) {
      await ctx.mailer.send(
        account,
        ALREADY_REGISTERED_LETTER[account.language](`${publicUrl}/login`),
      );
      return;
    }
    const claims = { sub: userId, fingerprint: fingerprintOf(ctx, account) };
    const token = await ctx.signer.issueToken(CONFIRMATION, claims, LIFETIMES.confirmationLink);
    const search = new URLSearchParams({ email: account.email, token }).toString();
    await ctx.mailer.send(
      account,
      CONFIRMATION_LETTER[account.language](`${publicUrl}/confirm-account?${search}`),
    );
  },
};

export async function register(
  ctx: Context,
  { password, ...person }: InputOf<typeof accountEndpoints.register>,
): Promise<void> {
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
): Promise<void> {
  const account = await findAccount(ctx, { email });
  if (account?.confirmedAt === null) await ctx.enqueue(signUpMail, [{ userId: account.id }]);
}

export async function confirmEmail(ctx: Context, { token }: { token: string }): Promise<void> {
  const claims = await ctx.signer.readToken(CONFIRMATION, token);
  const account = claims && (await findAccount(ctx, { id: claims.sub }));
  if (!account || claims.fingerprint !== fingerprintOf(ctx, account))
    throw new Refusal('LINK_INVALID');

  const institutionId = await institutionIdOfAddress(ctx, account.email);
  if (!(await markConfirmed(ctx, { ...account, institutionId }))) throw new Refusal('LINK_INVALID');
  await recordChange(ctx, { type: 'user.confirmed', entityId: account.id });
}
