import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { hashToken, randomToken } from '#api/platform/tokens/signer.ts';
import type { Actor } from '#domain/access/actor.ts';
import type {
  accountEndpoints,
  LoginResponse,
  RefreshResponse,
} from '#domain/accounts/contract.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { after } from '#domain/platform/time.ts';
import type { SignInMethod } from '#domain/security/vocabulary.ts';
import { type Account, findAccount, findActor, getUser, lockAccount } from '../users/queries.ts';
import { spendCode } from './factors/codes.ts';
import { hasFactor } from './factors/queries.ts';
import { isPasswordOf } from './passwords.ts';
import { deviceOf } from './sign-ins/device.ts';
import {
  deleteSession,
  findSessionActor,
  insertRefreshToken,
  insertSession,
  spendRefreshToken,
  updateSession,
} from './sign-ins/queries.ts';
import { issueDeviceToken, knownDeviceOf, loginAllowances, throttledGuess } from './throttle.ts';

const ACCESS = 'access';

export async function sessionIdOf(
  { signer }: Context,
  bearer: string,
): Promise<string | undefined> {
  return (await signer.readToken(ACCESS, bearer))?.sid as string | undefined;
}

/** The token only names a sign-in. Whether it still stands, and with which roles, is read afresh. */
export async function authenticate(ctx: Context, bearer: string): Promise<Actor> {
  const sessionId = await sessionIdOf(ctx, bearer);
  const actor = sessionId && (await findSessionActor(ctx, sessionId));
  if (!actor) throw new Refusal('UNAUTHENTICATED');
  return actor;
}

async function issueTokens(
  ctx: Context,
  { sessionId, userId }: { sessionId: string; userId: string },
): Promise<{ token: string; refreshToken: string }> {
  const refreshToken = randomToken();
  const expiresAt = after(ctx.clock.now(), LIFETIMES.refreshToken);
  await insertRefreshToken(ctx, { hash: hashToken(refreshToken), sessionId, expiresAt });
  const token = await ctx.signer.issueToken(
    ACCESS,
    { sub: userId, sid: sessionId },
    LIFETIMES.accessToken,
  );
  return { token, refreshToken };
}

interface Entry {
  method: SignInMethod;
  hasShownFactor?: boolean;
  userAgent?: string;
}

export function startSession(
  ctx: Context,
  account: Account,
  { method, hasShownFactor, userAgent }: Entry = { method: 'Password' },
): Promise<LoginResponse> {
  return ctx.transaction(async () => {
    const actor = await findActor(ctx, account.id);
    if (!actor) throw new Refusal('ACCOUNT_SUSPENDED');
    const asUser = { ...ctx, actor };
    const sessionId = newId('Session');
    const now = ctx.clock.now();
    await insertSession(asUser, {
      id: sessionId,
      userId: account.id,
      createdAt: now,
      method,
      device: deviceOf(userAgent),
      provedAt: hasShownFactor ? now : null,
    });
    await recordChange(asUser, { type: 'session.started', entityId: sessionId });
    return {
      ...(await issueTokens(asUser, { sessionId, userId: account.id })),
      requirePasswordChange: account.requirePasswordChange,
      deviceToken: await issueDeviceToken(ctx, account.id),
      user: await getUser(asUser, account.id),
    };
  });
}

export async function endSession(ctx: Context, sessionId: string): Promise<void> {
  await deleteSession(ctx, sessionId);
  await recordChange(ctx, { type: 'session.ended', entityId: sessionId });
}

export async function login(
  ctx: Context,
  { password, code, ...caller }: InputOf<typeof accountEndpoints.login>,
  { ip, userAgent }: Call,
): Promise<LoginResponse> {
  const account = await findAccount(ctx, { email: caller.email });
  const allowances = await loginAllowances(ctx, account, { ...caller, ip });
  const isRight = await throttledGuess(ctx, allowances, () =>
    isPasswordOf(account?.passwordHash, password),
  );
  if (!account || !isRight) throw new Refusal('INVALID_CREDENTIALS');
  if (account.confirmedAt === null) throw new Refusal('EMAIL_NOT_CONFIRMED');
  const hasShownFactor = await hasFactor(ctx, account.id);
  if (hasShownFactor) {
    if (!code?.trim()) throw new Refusal(problem('SECOND_FACTOR_NEEDED', 'code'));
    const isKnown = await knownDeviceOf(ctx, account, caller.deviceToken);
    await spendCode(ctx, account.id, { code, ip, from: isKnown ? 'known devices' : 'new devices' });
  }
  return ctx.transaction(async () => {
    // A reset that came while the password was being checked must end this sign-in too.
    const current = await lockAccount(ctx, account.id);
    if (current?.passwordHash !== account.passwordHash) throw new Refusal('INVALID_CREDENTIALS');
    // So must a first factor that was added.
    if (!hasShownFactor && (await hasFactor(ctx, account.id)))
      throw new Refusal(problem('SECOND_FACTOR_NEEDED', 'code'));
    return startSession(ctx, current, { method: 'Password', hasShownFactor, userAgent });
  });
}

export async function refresh(ctx: Context, refreshToken: string): Promise<RefreshResponse> {
  // The refusal is thrown after the commit, which would otherwise undo the end of the sign-in.
  const tokens = await ctx.transaction(async () => {
    const use = await spendRefreshToken(ctx, hashToken(refreshToken));
    if (!use) return null;
    if (ctx.clock.now() <= after(use.firstUsedAt, LIFETIMES.refreshGrace)) {
      await updateSession(ctx, use.sessionId, { refreshedAt: ctx.clock.now() });
      return issueTokens(ctx, use);
    }
    // An old token in use means that two parties hold this sign-in.
    await endSession(ctx, use.sessionId);
    return null;
  });
  if (!tokens) throw new Refusal('UNAUTHENTICATED');
  return { newAuthorizationToken: tokens.token, newRefreshToken: tokens.refreshToken };
}

export async function logout(
  ctx: Context,
  { refreshToken }: { refreshToken: string },
): Promise<void> {
  const use = await spendRefreshToken(ctx, hashToken(refreshToken));
  if (use) await endSession(ctx, use.sessionId);
}
