import type { Context } from '#api/platform/context.ts';
import {
  type RateLimit,
  refundAllowance,
  spendAllowance,
} from '#api/platform/rate-limits/limiter.ts';
import { randomToken } from '#api/platform/tokens/signer.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import type { Account } from '../users/queries.ts';

const DEVICE = 'device';

// The limits for a network leave room for a lecture hall behind one address.
const GUESSES_BY_NETWORK = {
  name: 'wrong passwords from a network',
  max: 1000,
  windowMs: 15 * MINUTE,
};
const GUESSES_BY_CALLER = {
  name: 'wrong passwords for an account',
  max: 10,
  windowMs: 15 * MINUTE,
};
const GUESSES_BY_ALL = { name: 'wrong passwords from new devices', max: 100, windowMs: HOUR };
const MAILS_BY_NETWORK = { name: 'account mails from a network', max: 1000, windowMs: HOUR };
const MAILS_TO_ADDRESS = { name: 'account mails to an address', max: 5, windowMs: HOUR };

export type Allowance = [limit: RateLimit, subject: string];

export function issueDeviceToken({ signer }: Context, userId: string): Promise<string> {
  return signer.issueToken(DEVICE, { sub: userId, jti: randomToken() }, LIFETIMES.deviceToken);
}

/** The id of a device that has signed in to this account before. */
export async function knownDeviceOf(
  { signer }: Context,
  account: Account | undefined,
  deviceToken?: string | null,
): Promise<string | undefined> {
  const device = deviceToken ? await signer.readToken(DEVICE, deviceToken) : null;
  return device && device.sub === account?.id ? device.jti : undefined;
}

/**
 * A device that has signed in to the account before has an allowance of its own, which no stranger
 * can use up. The others' allowances start afresh with a new password, so a reset always gets in.
 */
export async function loginAllowances(
  ctx: Context,
  account: Account | undefined,
  { email, ip, deviceToken }: { email: string; ip: string; deviceToken?: string | null },
): Promise<Allowance[]> {
  const device = await knownDeviceOf(ctx, account, deviceToken);
  const target = `${email} ${(account?.confirmedAt && account.passwordHash) ?? ''}`;
  if (device) return [[GUESSES_BY_CALLER, `${target} ${device}`]];
  return [
    [GUESSES_BY_CALLER, `${target} ${ip}`],
    [GUESSES_BY_NETWORK, ip],
    [GUESSES_BY_ALL, target],
  ];
}

/** For a signed-in user who is asked for their password again. */
export function ownAllowances({ id }: Account): Allowance[] {
  return [[GUESSES_BY_CALLER, id]];
}

/** Counts a guess before it is checked, so that a burst gains nothing. Not inside a transaction. */
export async function throttledGuess(
  ctx: Context,
  allowances: Allowance[],
  check: () => Promise<boolean>,
): Promise<boolean> {
  for (const allowance of allowances) await spendAllowance(ctx, ...allowance);
  const isRight = await check();
  if (isRight) for (const allowance of allowances) await refundAllowance(ctx, ...allowance);
  return isRight;
}

/** Counts known and unknown addresses alike. Each kind of mail has its own count. */
export async function throttleMail(
  ctx: Context,
  kind: string,
  { email, ip }: { email: string; ip: string },
): Promise<void> {
  await spendAllowance(ctx, MAILS_TO_ADDRESS, `${kind} ${email}`);
  await spendAllowance(ctx, MAILS_BY_NETWORK, ip);
}
