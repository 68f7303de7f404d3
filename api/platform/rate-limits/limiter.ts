import { problem, Refusal } from '#domain/platform/errors.ts';
import { HOUR } from '#domain/platform/time.ts';
import type { Context } from '../context.ts';
import type { Sweep } from '../feature.ts';
import { hashToken } from '../tokens/signer.ts';
import { decrementCounter, deleteExpiredCounters, incrementCounter } from './queries.ts';

/** At most `max` uses by one subject, in a window that opens at the first of them. */
export interface RateLimit {
  name: string;
  max: number;
  windowMs: number;
}

/** Subjects are often addresses, which the table must not hold. */
function keyOf({ signer }: Context, { name }: RateLimit, subject: string): string {
  return signer.sign(`rate limit: ${name}`, subject);
}

/**
 * Counts one use, and refuses it with RATE_LIMITED when it is one too many. A rollback takes the
 * count back, so to count attempts that fail, call this outside the transaction.
 */
export async function spendAllowance(
  ctx: Context,
  limit: RateLimit,
  subject: string,
): Promise<void> {
  const { count, resetsAt } = await incrementCounter(
    ctx,
    keyOf(ctx, limit, subject),
    limit.windowMs,
  );
  if (count <= limit.max) return;
  const seconds = Math.ceil((Date.parse(resetsAt) - Date.parse(ctx.clock.now())) / 1000);
  throw new Refusal(
    problem('RATE_LIMITED', null, {
      limit: limit.name,
      max: limit.max,
      seconds,
      minutes: Math.ceil(seconds / 60),
    }),
  );
}

/** For what works once, and cannot be used after the window anyway. */
export async function isFirstUse(
  ctx: Context,
  subject: string,
  windowMs: number,
): Promise<boolean> {
  // Not a keyed hash, which a new token key would make the process forget.
  return (await incrementCounter(ctx, hashToken(subject), windowMs)).count === 1;
}

/** Takes back one use that turned out not to count, such as a guess that was right. */
export function refundAllowance(ctx: Context, limit: RateLimit, subject: string): Promise<void> {
  return decrementCounter(ctx, keyOf(ctx, limit, subject));
}

export const counterExpiry: Sweep = {
  name: 'expire rate counters',
  everyMs: HOUR,
  run: deleteExpiredCounters,
};
