import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import { hashToken } from '#api/platform/tokens/signer.ts';
import type { LoginResponse } from '#domain/accounts/contract.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { after } from '#domain/platform/time.ts';
import { admit } from '../accounts/admission.ts';
import { hasFactor } from '../accounts/factors/queries.ts';
import { upsertSignUp } from '../accounts/queries.ts';
import { startSession } from '../accounts/sessions.ts';
import { throttleMail } from '../accounts/throttle.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import { getSecuritySettings, isPrivileged } from '../security/queries.ts';
import { findAccount, lockAccount, updateAccount } from '../users/queries.ts';
import { addIdentity, type Answered, closeAttempt, openAttempt } from './identities.ts';
import { type Attempt, updateAttempt } from './queries/attempts.ts';
import { recognise } from './recognition.ts';

/**
 * The account for an identity that is new to us. A provider's word on an address is enough to open
 * an account, but only the mailed proof leads into one that exists.
 */
async function accountFor(
  ctx: Context,
  { claims, mailedTo, language, invitationToken }: Answered,
): Promise<{ id: string; isNew: boolean }> {
  const email = mailedTo ?? claims.email;
  if (!email) throw new Refusal('ADDRESS_NEEDED');
  const now = ctx.clock.now();
  const openedId = await upsertSignUp(ctx, {
    id: newId('User'),
    email,
    // Whoever began an unconfirmed sign-up with this address must not keep a way in.
    passwordHash: null,
    name: claims.name ?? email.slice(0, Math.min(email.indexOf('@'), LIMITS.personName)),
    surname: claims.surname ?? '',
    language,
    sendNotifications: true,
    institutionId: claims.institutionId ?? (await institutionIdOfAddress(ctx, email)),
    createdAt: now,
    confirmedAt: now,
  });
  if (openedId) {
    await admit(ctx, { email, institutionId: claims.institutionId, invitationToken });
    await recordChange(ctx, { type: 'user.registered', entityId: openedId });
    return { id: openedId, isNew: true };
  }
  if (!mailedTo) throw new Refusal('ADDRESS_NEEDED');
  const { id, confirmedAt } = found(await findAccount(ctx, { email }));
  // Or whoever can read the mailbox would get round the factor.
  if (await hasFactor(ctx, id)) throw new Refusal('LINK_FROM_PROFILE');
  if (!confirmedAt) await updateAccount(ctx, id, { confirmedAt: now });
  return { id, isNew: false };
}

/** No sign-in comes with this link, so nothing has met the requirement that guards the roles. */
async function refuseIfGuarded(ctx: Context, userId: string): Promise<void> {
  if ((await getSecuritySettings(ctx)).signInRequirement === 'None') return;
  if (await isPrivileged(ctx, userId)) throw new Refusal('LINK_NEEDS_ADMIN');
}

export async function loginFederated(ctx: Context, _: unknown, call: Call): Promise<LoginResponse> {
  const attempt = await openAttempt(ctx, call.bearer, call);
  const ownerId = await recognise(ctx, attempt.claims);
  const { id, isNew } = ownerId ? { id: ownerId, isNew: false } : await accountFor(ctx, attempt);
  const account = found(await lockAccount(ctx, id));
  if (!ownerId) {
    await refuseIfGuarded(ctx, id);
    await addIdentity(ctx, id, attempt, { opensAccount: isNew });
  }
  await closeAttempt(ctx, account, attempt);
  return startSession(ctx, account, { method: 'University', userAgent: call.userAgent });
}

/** The same token at each try, because a mailbox may keep only the first copy of the mail. */
async function issueProof(
  ctx: Context,
  attemptId: string,
): Promise<(Attempt & { email: string; token: string }) | null> {
  const attempt = await updateAttempt(ctx, attemptId, { tokenHash: null });
  if (!attempt?.mailedTo) return null;
  const token = ctx.signer.sign('address proof', `${attemptId} ${attempt.mailedTo}`);
  await updateAttempt(ctx, attemptId, { tokenHash: hashToken(token) });
  return { ...attempt, email: attempt.mailedTo, token };
}

export const addressProofMail: Job<{ attemptId: string }> = {
  name: 'address-proof-mail',
  async run(ctx, { attemptId }) {
    const proof = await ctx.transaction(() => issueProof(ctx, attemptId));
    if (!proof) return;
    const { email, language, claims, token } = proof;
    const letter = standardLetter(
      'addressProof',
      language,
      `${ctx.config.publicUrl}/redirect?token=${token}`,
    );
    await ctx.mailer.send({ email, name: claims?.name ?? email, language }, letter);
  },
};

/** Replaces the browser's token with one that only the mailbox gets. It still needs this browser. */
export async function claimAddress(
  ctx: Context,
  { token, email }: { token: string; email: string },
  call: Call,
): Promise<void> {
  const { id } = await openAttempt(ctx, token, call);
  await throttleMail(ctx, 'address proof', { email, ip: call.ip });
  await updateAttempt(ctx, id, {
    mailedTo: email,
    tokenHash: null,
    expiresAt: after(ctx.clock.now(), LIFETIMES.federatedStep),
  });
  await ctx.enqueue(addressProofMail, [{ attemptId: id }]);
}
