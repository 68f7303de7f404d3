import { EventEmitter, on } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { RequestCache } from '@pothos/plugin-scope-auth';
import type { Plugin, YogaInitialContext } from 'graphql-yoga';
import { decodeJwt } from 'jose';
import type { Instant } from '#domain/platform/time.ts';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import type { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';

/** An operation comes over HTTP, or from a page whose first load is being made. */
export type Caller = { req: IncomingMessage; res: ServerResponse } | { pageContext: Context };

/** Of a token that the API has accepted. */
const expiryOf = (token = ''): Instant =>
  new Date(1_000 * (decodeJwt(token).exp ?? 0)).toISOString();

export function contextFor(
  caller: Caller & YogaInitialContext,
  { config, upstream, streams, inboxes }: Services,
): Context {
  if ('pageContext' in caller) return caller.pageContext;
  const { req, res, request } = caller;
  const { authorization } = req.headers;
  const bearer = authorization?.split(/ +/)[1];
  return {
    api: upstream.callerFor(forwardedHeaders(req), request.signal),
    publicUrl: config.publicUrl,
    hasToken: authorization !== undefined,
    isService: credentialOf(bearer) === 'serviceKey',
    followInbox(channel) {
      const events = new EventEmitter();
      const wakings = on(events, 'wake', { signal: request.signal });
      const stop = inboxes.follow(channel, {
        until: expiryOf(bearer),
        wake: () => events.emit('wake'),
      });
      streams.add(res);
      finished(res, () => {
        streams.delete(res);
        stop();
      });
      return wakings;
    },
    cache: new Map(),
  };
}

/**
 * Scope-auth keeps each context in a WeakMap whose value refers back to it. V8's young collections
 * cannot free that, so all that a request had read would be copied into the old heap.
 */
export const releaseScopes: Plugin = {
  onExecute: ({ args }) => ({
    onExecuteDone: () => RequestCache.clearForContext(args.contextValue),
  }),
};
