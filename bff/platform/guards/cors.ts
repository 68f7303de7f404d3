import type { CORSOptions } from 'graphql-yoga';
import { IDEMPOTENCY_HEADER } from '#common/idempotency.ts';
import { ALLOWANCE_HEADERS, COST_HEADER } from './rate-limit.ts';

const PREFLIGHT_SECONDS = 60 * 60;

/** Only listed origins may call from a browser. Tokens are sent by hand, so cookies never are. */
export function corsFor(origins: readonly string[]): (request: Request) => CORSOptions {
  return ({ headers }) => {
    const origin = headers.get('origin');
    if (origin === null || !origins.includes(origin)) return false;
    return {
      origin,
      credentials: false,
      methods: ['GET', 'POST'],
      allowedHeaders: ['authorization', 'content-type', IDEMPOTENCY_HEADER, 'x-request-id'],
      exposedHeaders: ['retry-after', 'x-request-id', COST_HEADER, ...ALLOWANCE_HEADERS],
      maxAge: PREFLIGHT_SECONDS,
    };
  };
}
