import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { LoginResponse } from '#domain/accounts/contract.ts';
import type { factorEndpoints, PasskeyChallenge, RecoveryCodes } from '#domain/accounts/factors.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { findAccount, lockAccount } from '../../users/queries.ts';
import { startSession } from '../sessions.ts';
import { confirmOwner, lockOwnFactors, recordAdded } from './changes.ts';
import { type Factor, findFactors, hasFactor, insertFactor } from './queries.ts';
import { askForNew, readNew, readUse } from './webauthn.ts';

async function findFactorsWithRoom(ctx: Context, userId: string): Promise<Factor[]> {
  const [factors, value] = [await findFactors(ctx, userId), LIMITS.factors.count];
  if (factors.filter(({ kind }) => kind === 'Passkey').length >= value)
    throw new Refusal(problem('TOO_MANY_FACTORS', null, { value }));
  return factors;
}

export async function beginPasskey(
  ctx: Context,
  { name, actualPassword }: InputOf<typeof factorEndpoints.beginPasskey>,
  call: Call,
): Promise<PasskeyChallenge> {
  await confirmOwner(ctx, actualPassword, call);
  const account = found(await findAccount(ctx, { id: signedInUser(ctx.actor).userId }));
  return askForNew(ctx, account, name, await findFactorsWithRoom(ctx, account.id));
}

export async function addPasskey(
  ctx: Context,
  { response }: { response: string },
): Promise<RecoveryCodes> {
  const userId = await lockOwnFactors(ctx);
  const earlier = await findFactorsWithRoom(ctx, userId);
  const { id: credentialId, publicKey, counter, name } = await readNew(ctx, response);
  const isNew = await insertFactor(ctx, {
    id: newId('Factor'),
    userId,
    kind: 'Passkey',
    name,
    credentialId,
    publicKey: Buffer.from(publicKey).toString('base64url'),
    counter,
    createdAt: ctx.clock.now(),
    addedAt: ctx.clock.now(),
  });
  if (!isNew) throw new Refusal('PASSKEY_REFUSED');
  return recordAdded(ctx, { isFirst: earlier.length === 0 });
}

export async function loginWithPasskey(
  ctx: Context,
  { response }: { response: string },
  { userAgent }: Call,
): Promise<LoginResponse> {
  const userId = await readUse(ctx, response);
  return ctx.transaction(async () => {
    const account = found(await lockAccount(ctx, userId));
    // A reset that came while the signature was being checked must end this sign-in too.
    if (!(await hasFactor(ctx, userId))) throw new Refusal('PASSKEY_REFUSED');
    return startSession(ctx, account, { method: 'Passkey', hasShownFactor: true, userAgent });
  });
}
