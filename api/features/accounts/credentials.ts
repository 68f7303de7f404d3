import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Call } from '#api/platform/http/route.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { accountEndpoints } from '#domain/accounts/contract.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { after } from '#domain/platform/time.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { type Account, findAccount, lockAccount, updateAccount } from '../users/queries.ts';
import { issueLink, readLink } from './links.ts';
import { hashPassword, isPasswordOf } from './passwords.ts';
import { deleteSignUp } from './queries.ts';
import { sessionIdOf } from './sessions.ts';
import { deleteSessionsOf, findSessionStart } from './sign-ins/queries.ts';
import { ownAllowances, throttledGuess, throttleMail } from './throttle.ts';

/** The caller's account, once they have shown its password again, if it has one. */
async function reauthenticate(ctx: Context, actualPassword?: string | null): Promise<Account> {
  const account = found(await findAccount(ctx, { id: signedInUser(ctx.actor).userId }));
  if (account.passwordHash === null) return account;
  if (!actualPassword) throw new Refusal(problem('REQUIRED', 'actualPassword'));
  const check = (): Promise<boolean> => isPasswordOf(account.passwordHash, actualPassword);
  if (await throttledGuess(ctx, ownAllowances(account), check)) return account;
  throw new Refusal(problem('WRONG_PASSWORD', 'actualPassword'));
}

/** Before what cannot be undone: the password or, for someone who has none, a fresh sign-in. */
export async function confirmPresence(
  ctx: Context,
  actualPassword: string | null | undefined,
  { bearer }: Call,
): Promise<void> {
  if ((await reauthenticate(ctx, actualPassword)).passwordHash !== null) return;
  const startedAt = await findSessionStart(ctx, found(await sessionIdOf(ctx, bearer ?? '')));
  if (!startedAt || ctx.clock.now() > after(startedAt, LIFETIMES.freshSignIn))
    throw new Refusal('FRESH_SIGN_IN_NEEDED');
}

export async function changePassword(
  ctx: Context,
  { actualPassword, newPassword }: InputOf<typeof accountEndpoints.changePassword>,
  { bearer }: Call,
): Promise<void> {
  const { id, passwordHash: oldHash } = await reauthenticate(ctx, actualPassword);
  if (newPassword === actualPassword)
    throw new Refusal(problem('PASSWORD_UNCHANGED', 'newPassword'));
  const passwordHash = await hashPassword(newPassword);
  await ctx.transaction(async () => {
    if ((await lockAccount(ctx, id))?.passwordHash !== oldHash)
      throw new Refusal('VERSION_CONFLICT');
    await updateAccount(ctx, id, {
      passwordHash,
      requirePasswordChange: false,
      // Whoever knew the old password may have asked for the account to move to their own address.
      ...(oldHash !== null && { pendingEmail: null }),
    });
    await deleteSessionsOf(ctx, id, await sessionIdOf(ctx, bearer ?? ''));
    await recordChange(ctx, {
      type: 'user.passwordChanged',
      entityId: id,
      details: oldHash === null ? { firstPassword: 'added' } : {},
    });
  });
}

export const newAddressMail: Job<{ userId: string }> = {
  name: 'new-address-mail',
  async run(ctx, { userId }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account?.pendingEmail) return;
    const token = await issueLink(ctx, 'change-email', account, LIFETIMES.confirmationLink);
    const letter = standardLetter(
      'newAddress',
      account.language,
      `${ctx.config.publicUrl}/confirm-address?token=${token}`,
    );
    await ctx.mailer.send({ ...account, email: account.pendingEmail }, letter);
  },
};

export const addressChangedMail: Job<{ userId: string }> = {
  name: 'address-changed-mail',
  async run(ctx, { userId }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account?.previousEmail) return;
    const letter = standardLetter(
      'addressChanged',
      account.language,
      `${ctx.config.publicUrl}/support`,
    );
    await ctx.mailer.send({ ...account, email: account.previousEmail }, letter);
    await updateAccount(ctx, userId, { previousEmail: null });
  },
};

/** Whether the address is taken is told only to whoever can read its mail. */
export async function requestEmailChange(
  ctx: Context,
  { email, actualPassword }: InputOf<typeof accountEndpoints.requestEmailChange>,
  { ip }: Call,
): Promise<void> {
  const { id } = await reauthenticate(ctx, actualPassword);
  await throttleMail(ctx, 'new address', { email, ip });
  await ctx.transaction(async () => {
    await updateAccount(ctx, id, { pendingEmail: email });
    await recordChange(ctx, { type: 'user.updated', entityId: id });
    await ctx.enqueue(newAddressMail, [{ userId: id }]);
  });
}

export async function cancelEmailChange(ctx: Context, { email }: { email: string }): Promise<void> {
  const { id, pendingEmail } = found(await lockAccount(ctx, signedInUser(ctx.actor).userId));
  if (pendingEmail !== email) throw new Refusal('WRONG_STATE');
  await updateAccount(ctx, id, { pendingEmail: null });
  await recordChange(ctx, { type: 'user.updated', entityId: id });
}

/** Moves a locked account to an address. A sign-up that was never confirmed has no claim to it. */
export async function moveToAddress(ctx: Context, account: Account, email: string): Promise<void> {
  await lockByName(ctx.db, `address ${email}`);
  if (email !== account.email) await deleteSignUp(ctx, email);
  if (await findAccount(ctx, { email })) throw new Refusal(problem('EMAIL_TAKEN', 'email'));
  await updateAccount(ctx, account.id, {
    email,
    pendingEmail: null,
    previousEmail: account.confirmedAt && account.email,
    institutionId: account.institutionId ?? (await institutionIdOfAddress(ctx, email)),
  });
  await ctx.enqueue(addressChangedMail, [{ userId: account.id }]);
}

export async function confirmEmailChange(
  ctx: Context,
  { token }: { token: string },
): Promise<void> {
  await lockAccount(ctx, (await readLink(ctx, 'change-email', token)).id);
  const account = await readLink(ctx, 'change-email', token);
  await moveToAddress(ctx, account, found(account.pendingEmail));
  await recordChange(ctx, { type: 'user.addressChanged', entityId: account.id });
}
