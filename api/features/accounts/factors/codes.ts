import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { hashToken } from '#api/platform/tokens/signer.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import { type Allowance, throttledGuess } from '../throttle.ts';
import {
  advanceCounter,
  deleteRecoveryCode,
  type Factor,
  findFactors,
  replaceRecoveryCodes,
} from './queries.ts';

const RECOVERY_CODES = 10;
/** 120 bits, which a fast hash keeps well enough. */
const RECOVERY_BYTES = 15;

const APP_GUESSES = { name: 'wrong authenticator codes', max: 10, windowMs: HOUR };
const RECOVERY_GUESSES = { name: 'wrong recovery codes', max: 10, windowMs: 15 * MINUTE };

/** As apps show a code and people type one: in groups, and in either case. */
const bare = (code: string): string => code.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();

/** The time step that the code is for, if that is the present one or next to it. */
export function stepOf({ vault, clock }: Context, { secret }: Factor, code: string): number | null {
  const [token, timestamp] = [bare(code), Date.parse(clock.now())];
  if (!/^\d{6}$/.test(token)) return null;
  const app = new TOTP({ secret: vault.open(found(secret)) });
  const offset = app.validate({ token, timestamp, window: 1 });
  return offset === null ? null : app.counter({ timestamp }) + offset;
}

export async function makeRecoveryCodes(ctx: Context, userId: string): Promise<string[]> {
  const codes = Array.from(
    { length: RECOVERY_CODES },
    () => Secret.fromHex(randomBytes(RECOVERY_BYTES).toString('hex')).base32,
  );
  await replaceRecoveryCodes(ctx, userId, codes.map(hashToken));
  return codes.map((code) => code.toLowerCase().replace(/.{4}(?!$)/g, '$&-'));
}

async function spendAppCode(ctx: Context, userId: string, code: string): Promise<boolean> {
  const app = (await findFactors(ctx, userId)).find(({ kind }) => kind === 'Authenticator');
  const step = app ? stepOf(ctx, app, code) : null;
  return app !== undefined && step !== null && advanceCounter(ctx, app.id, step);
}

function spendRecoveryCode(ctx: Context, userId: string, code: string): Promise<boolean> {
  return ctx.transaction(async () => {
    const isRight = await deleteRecoveryCode(ctx, userId, hashToken(bare(code)));
    if (isRight) await recordChange(ctx, { type: 'user.recoveryCodeUsed', entityId: userId });
    return isRight;
  });
}

interface Guess {
  code: string;
  ip: string;
  from: 'new devices' | 'known devices' | 'sign-ins';
}

/**
 * Six digits could be guessed, so an account has a fixed number of tries wherever they come from. Its
 * owner is not locked out by a stranger's: their own devices count apart, and so do recovery codes.
 */
export async function spendCode(
  ctx: Context,
  userId: string,
  { code, ip, from }: Guess,
): Promise<void> {
  const isFromApp = /^\d*$/.test(bare(code));
  const allowance: Allowance = isFromApp
    ? [APP_GUESSES, `${userId} ${from}`]
    : [RECOVERY_GUESSES, `${userId} ${from} ${ip}`];
  const spend = isFromApp ? spendAppCode : spendRecoveryCode;
  if (!(await throttledGuess(ctx, [allowance], () => spend(ctx, userId, code))))
    throw new Refusal(problem('FACTOR_CODE_WRONG', 'code'));
}
