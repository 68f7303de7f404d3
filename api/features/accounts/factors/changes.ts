import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { signedInUser, signInOf } from '#domain/access/actor.ts';
import type { Factors, RecoveryCodes } from '#domain/accounts/factors.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { lockAccount } from '../../users/queries.ts';
import { confirmPresence } from '../credentials.ts';
import { deleteSessionsOf, findSessionActor, updateSession } from '../sign-ins/queries.ts';
import { makeRecoveryCodes } from './codes.ts';
import {
  countRecoveryCodes,
  deleteFactors,
  findFactorRows,
  findFactors,
  hasFactor,
  replaceRecoveryCodes,
} from './queries.ts';

export async function describeFactors(ctx: Context): Promise<Factors> {
  const { userId } = signedInUser(ctx.actor);
  const factors = await findFactors(ctx, userId);
  return {
    items: factors.map((factor) => ({
      ...factor,
      factorId: factor.id,
      addedAt: found(factor.addedAt),
    })),
    recoveryCodesLeft: await countRecoveryCodes(ctx, userId),
  };
}

/** A first factor shuts out whoever lacks it, so a stolen token must not be enough to add one. */
export async function confirmOwner(
  ctx: Context,
  actualPassword: string | null | undefined,
  call: Call,
): Promise<void> {
  if (!(await hasFactor(ctx, signedInUser(ctx.actor).userId)))
    await confirmPresence(ctx, actualPassword, call);
}

/** Locks the caller's account. A factor that was added a moment ago may have ended their sign-in. */
export async function lockOwnFactors(ctx: Context): Promise<string> {
  const { userId } = signedInUser(ctx.actor);
  await lockAccount(ctx, userId);
  if (!(await findSessionActor(ctx, signInOf(ctx.actor).id))) throw new Refusal('UNAUTHENTICATED');
  return userId;
}

/** The first factor ends the sign-ins that never showed it, and comes with recovery codes. */
export async function recordAdded(
  ctx: Context,
  { isFirst }: { isFirst: boolean },
): Promise<RecoveryCodes> {
  const [{ userId }, signIn] = [signedInUser(ctx.actor), signInOf(ctx.actor)];
  await updateSession(ctx, signIn.id, { provedAt: ctx.clock.now() });
  await recordChange(ctx, { type: 'user.factorAdded', entityId: userId });
  if (!isFirst) return { codes: [] };
  await deleteSessionsOf(ctx, userId, signIn.id);
  return { codes: await makeRecoveryCodes(ctx, userId) };
}

export async function removeFactor(
  ctx: Context,
  { factorId }: { factorId: string },
): Promise<void> {
  const userId = await lockOwnFactors(ctx);
  const factors = await findFactors(ctx, userId);
  await deleteFactors(ctx, [found(factors.find(({ id }) => id === factorId))]);
  if (factors.length === 1) await replaceRecoveryCodes(ctx, userId, []);
  await recordChange(ctx, { type: 'user.factorRemoved', entityId: userId });
}

export async function renewRecoveryCodes(
  ctx: Context,
  { id }: { id: string },
): Promise<RecoveryCodes> {
  if (id !== (await lockOwnFactors(ctx))) throw new Refusal('FORBIDDEN');
  if (!(await hasFactor(ctx, id))) throw new Refusal('NO_FACTORS');
  await recordChange(ctx, { type: 'user.recoveryCodesRenewed', entityId: id });
  return { codes: await makeRecoveryCodes(ctx, id) };
}

/** For a locked account. False when it had none. */
export async function clearFactors(ctx: Context, userId: string): Promise<boolean> {
  if (!(await hasFactor(ctx, userId))) return false;
  await deleteFactors(ctx, await findFactorRows(ctx, userId));
  await replaceRecoveryCodes(ctx, userId, []);
  await deleteSessionsOf(ctx, userId);
  await recordChange(ctx, { type: 'user.factorsReset', entityId: userId });
  return true;
}
