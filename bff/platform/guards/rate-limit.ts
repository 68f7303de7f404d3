import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { type Clock, MINUTE } from '#domain/platform/time.ts';
import type { BffConfig } from '../config.ts';

/** One address may stand for a whole lecture hall. */
const CALLERS_PER_ADDRESS = 20;
/** A query this costly counts as one more request. */
const COST_PER_REQUEST = 1_000;

export const COST_HEADER = 'x-query-cost';
export const ALLOWANCE_HEADERS = [
  'x-ratelimit-limit',
  'x-ratelimit-remaining',
  'x-ratelimit-reset',
] as const;

interface Allowance {
  subject: string;
  limit: string;
  max: number;
}

export interface RateLimiter {
  /** Counts a request, and refuses it when its caller has used this minute's allowance. */
  admit(request: IncomingMessage): void;
  charge(request: IncomingMessage, cost: number): void;
  /** The headers that say how much is left of whichever allowance is nearest its end. */
  report(request: IncomingMessage): Record<(typeof ALLOWANCE_HEADERS)[number], number>;
}

/** Counts in memory, so each BFF process has an allowance of its own. */
export function createRateLimiter(
  { requestsPerMinute, trustedProxies }: BffConfig,
  clock: Clock,
): RateLimiter {
  const isTrusted = proxyAddr.compile(trustedProxies);
  // Emptied each minute, which also keeps it from growing.
  let counts = new Map<string, number>();
  let resetsAt = 0;

  /** Tokens are not checked here, so made-up ones must still count against their address. */
  function findAllowances(request: IncomingMessage): Allowance[] {
    const address = {
      subject: `at ${proxyAddr(request, isTrusted)}`,
      limit: 'requests per address',
      max: requestsPerMinute * CALLERS_PER_ADDRESS,
    };
    const token = request.headers.authorization?.slice(-64);
    return token
      ? [{ subject: `by ${token}`, limit: 'requests per token', max: requestsPerMinute }, address]
      : [address];
  }

  // Kept, because a request whose body is cut off loses its socket, and with it its address.
  const known = new WeakMap<IncomingMessage, Allowance[]>();
  function allowancesOf(request: IncomingMessage): Allowance[] {
    const allowances = known.get(request) ?? findAllowances(request);
    known.set(request, allowances);
    return allowances;
  }

  function add(request: IncomingMessage, amount: number): void {
    for (const { subject } of allowancesOf(request))
      counts.set(subject, (counts.get(subject) ?? 0) + amount);
  }

  return {
    admit(request) {
      const now = Date.parse(clock.now());
      if (now >= resetsAt) [counts, resetsAt] = [new Map(), now + MINUTE];
      // A refused request counts for nothing, so that one caller cannot spend their neighbours' share.
      const spent = allowancesOf(request).find(
        ({ subject, max }) => (counts.get(subject) ?? 0) >= max,
      );
      if (!spent) return add(request, 1);
      const seconds = Math.ceil((resetsAt - now) / 1_000);
      throw new Refusal(
        problem('RATE_LIMITED', null, { limit: spent.limit, max: spent.max, seconds, minutes: 1 }),
      );
    },
    report(request) {
      const { max, left } = allowancesOf(request)
        .map(({ subject, max }) => ({ max, left: Math.max(0, max - (counts.get(subject) ?? 0)) }))
        .reduce((least, each) => (each.left < least.left ? each : least));
      return {
        'x-ratelimit-limit': max,
        'x-ratelimit-remaining': left,
        'x-ratelimit-reset': Math.ceil(resetsAt / 1_000),
      };
    },
    charge(request, cost) {
      if (cost >= COST_PER_REQUEST) add(request, Math.floor(cost / COST_PER_REQUEST));
    },
  };
}
