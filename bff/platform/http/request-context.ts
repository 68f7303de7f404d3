import type { IncomingMessage, ServerResponse } from 'node:http';
import { RequestCache } from '@pothos/plugin-scope-auth';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import type { Context } from '../context.ts';
import type { Parts } from '../parts.ts';
import { Departure } from '../upstream/exchange.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';

function departureOf(response: ServerResponse): Departure {
  const departure = new Departure();
  response.on('close', () => response.writableFinished || departure.leave());
  return departure;
}

export function openContext(
  request: IncomingMessage,
  response: ServerResponse,
  { upstream, streams }: Parts,
): Context {
  const { authorization } = request.headers;
  return {
    api: upstream.callerFor(forwardedHeaders(request), departureOf(response)),
    hasToken: authorization !== undefined,
    isService: credentialOf(authorization?.split(/ +/)[1]) === 'serviceKey',
    holdOpen() {
      streams.add(response);
      response.once('close', () => streams.delete(response));
      const closing = new AbortController();
      departureOf(response).whenLeft(() => closing.abort());
      return closing.signal;
    },
    cache: new Map(),
  };
}

/**
 * Scope-auth keeps each context in a WeakMap whose value refers back to it. V8's young collections
 * cannot free that, so all that a request had read would be copied into the old heap.
 */
export function releaseContext(ctx: Context): void {
  RequestCache.clearForContext(ctx);
  ctx.cache.clear();
}
