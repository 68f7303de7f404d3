import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Call } from '#api/platform/http/route.ts';
import { hashToken } from '#api/platform/tokens/signer.ts';
import { signedInUser, signInOf } from '#domain/access/actor.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Account, findActor, lockAccount, updateAccount } from '../users/queries.ts';
import { browserSecretIn } from './browser.ts';
import type { Claims } from './claims.ts';
import { type Attempt, deleteAttempt, lockAttempt } from './queries/attempts.ts';
import {
  deleteIdentity,
  findDependentHolderId,
  findIdentities,
  insertIdentity,
} from './queries/identities.ts';
import { recognise } from './recognition.ts';

export type Answered = Attempt & { claims: Claims };

/** Locks the attempt behind a token of `/redirect`, and its identity, if this browser began it. */
export async function openAttempt(
  ctx: Context,
  token: string | null,
  { cookies }: Call,
): Promise<Answered> {
  const secret = browserSecretIn(ctx.config, cookies);
  const attempt =
    token && secret
      ? await lockAttempt(ctx, { tokenHash: hashToken(token), browserHash: hashToken(secret) })
      : undefined;
  if (!attempt?.claims) throw new Refusal('LINK_INVALID');
  for (const identifier of attempt.claims.identifiers.toSorted())
    await lockByName(ctx.db, `identity ${identifier}`);
  return { ...attempt, claims: attempt.claims };
}

export async function addIdentity(
  ctx: Context,
  userId: string,
  { claims: { issuer, identifiers, studentIdentifier }, institutionId }: Answered,
  { opensAccount = false } = {},
): Promise<void> {
  if ((await findIdentities(ctx, userId)).length >= LIMITS.identities)
    throw new Refusal(problem('TOO_MANY', 'identities', { value: LIMITS.identities }));
  await insertIdentity(ctx, {
    id: newId('Identity'),
    userId,
    issuer,
    subject: identifiers[0],
    identifiers,
    studentIdentifier,
    institutionId,
    linkedAt: ctx.clock.now(),
  });
  await recordChange(ctx, {
    type: 'user.identityLinked',
    entityId: userId,
    details: { opensAccount },
  });
}

/** Spends the token, and takes from the provider what it is the authority on. */
export async function closeAttempt(
  ctx: Context,
  account: Account,
  { id, claims }: Answered,
): Promise<void> {
  await deleteAttempt(ctx, id);
  if (claims.institutionId && !account.institutionId) {
    await updateAccount(ctx, account.id, { institutionId: claims.institutionId });
    await recordChange(ctx, { type: 'user.institutionSet', entityId: account.id });
  }
  const { studentIdentifier: studentNumber } = claims;
  if (
    studentNumber &&
    !(account.isStudentNumberVerified && account.studentNumber === studentNumber)
  ) {
    await updateAccount(ctx, account.id, {
      studentNumber,
      isStudentNumberVerified: true,
      version: account.version + 1,
    });
    await recordChange(ctx, { type: 'user.updated', entityId: account.id });
  }
  if (claims.isStudent && !(await findActor(ctx, account.id))?.roles.includes('Student'))
    await recordChange(ctx, {
      type: 'user.updated',
      entityId: account.id,
      details: { vouchedRole: 'Student' },
    });
}

export async function linkIdentity(
  ctx: Context,
  { token }: { token: string },
  call: Call,
): Promise<void> {
  const attempt = await openAttempt(ctx, token, call);
  const account = found(await lockAccount(ctx, signedInUser(ctx.actor).userId));
  const ownerId = await recognise(ctx, attempt.claims);
  if (ownerId && ownerId !== account.id) throw new Refusal('IDENTITY_TAKEN');
  if (!ownerId) {
    // Or a password alone would meet the requirement, with any university account.
    if (signInOf(ctx.actor).unmetRequirement) throw new Refusal('LINK_NEEDS_ADMIN');
    await addIdentity(ctx, account.id, attempt);
  }
  await closeAttempt(ctx, account, attempt);
}

export async function unlinkIdentity(
  ctx: Context,
  { identityId }: { identityId: string },
): Promise<void> {
  const account = found(await lockAccount(ctx, signedInUser(ctx.actor).userId));
  const identities = await findIdentities(ctx, account.id);
  found(identities.find((each) => each.identityId === identityId));
  if (identities.length === 1 && account.passwordHash === null)
    throw new Refusal('LAST_SIGN_IN_METHOD');
  await deleteIdentity(ctx, identityId);
  await recordChange(ctx, { type: 'user.identityUnlinked', entityId: account.id });
}

/** For a locked account. */
export async function clearIdentities(ctx: Context, userId: string): Promise<void> {
  for (const { identityId } of await findIdentities(ctx, userId)) {
    await deleteIdentity(ctx, identityId);
    await recordChange(ctx, { type: 'user.identityUnlinked', entityId: userId });
  }
}

/** A first badge is the moment when an account becomes worth keeping after one's studies. */
export const promptAtFirstBadge: ChangeHandler = async (ctx, { type, entityId }) => {
  const userId = type === 'assertion.issued' && (await findDependentHolderId(ctx, entityId));
  if (userId)
    await recordChange(ctx, {
      type: 'user.prompted',
      entityId: userId,
      notify: { type: 'KeepYourAccount', userIds: [userId] },
    });
};
