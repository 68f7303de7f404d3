import type { IncomingMessage, ServerResponse } from 'node:http';
import { RequestCache } from '@pothos/plugin-scope-auth';
import type { Plugin, YogaInitialContext } from 'graphql-yoga';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import type { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';

/** An operation comes over HTTP, or from a page whose first load is being made. */
export type Caller = { req: IncomingMessage; res: ServerResponse } | { pageContext: Context };

export function contextFor(
  caller: Caller & YogaInitialContext,
  { config, upstream, streams }: Services,
): Context {
  if ('pageContext' in caller) return caller.pageContext;
  const { req, res, request } = caller;
  const { authorization } = req.headers;
  return {
    api: upstream.callerFor(forwardedHeaders(req), request.signal),
    publicUrl: config.publicUrl,
    hasToken: authorization !== undefined,
    isService: credentialOf(authorization?.split(/ +/)[1]) === 'serviceKey',
    holdOpen() {
      streams.add(res);
      res.once('close', () => streams.delete(res));
      return request.signal;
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
