import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { RequestCache } from '@pothos/plugin-scope-auth';
import type { GraphQLSchema } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import { Refusal } from '#domain/platform/errors.ts';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import type { Context } from '../context.ts';
import { corsFor } from '../guards/cors.ts';
import { queryLimits } from '../guards/query-limits.ts';
import { createRateLimiter, type RateLimiter } from '../guards/rate-limit.ts';
import type { Parts } from '../parts.ts';
import { Departure } from '../upstream/exchange.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { maskError, toGraphQLError } from './graphql-errors.ts';
import { readJsonBody } from './json-body.ts';
import { persistedOperations } from './persisted-queries.ts';

interface Exchange {
  req: IncomingMessage;
  res: ServerResponse;
}

/** Refuses what it can before a body is read, and takes JSON bodies only. */
function admission(limiter: RateLimiter): Plugin<object, Exchange> {
  return {
    onRequestParse({ request, serverContext, setRequestParser }) {
      limiter.admit(serverContext.req);
      if (request.method !== 'POST') return;
      // Yoga would also run a mutation from a form, which any site can make a browser post.
      if (!/^application\/json\s*(?:;|$)/i.test(serverContext.req.headers['content-type'] ?? ''))
        throw toGraphQLError(new Refusal('UNSUPPORTED_MEDIA_TYPE'), undefined, 415);
      setRequestParser(() => readJsonBody(serverContext.req));
    },
  };
}

/**
 * Scope-auth keeps each context in a WeakMap whose value refers back to it. V8's young collections
 * cannot free that, so all that a request had read would be copied into the old heap.
 */
const release: Plugin<Context> = {
  onExecute: ({ args: { contextValue } }) => ({
    onExecuteDone() {
      RequestCache.clearForContext(contextValue);
      contextValue.cache.clear();
    },
  }),
};

function departureOf(response: ServerResponse): Departure {
  const departure = new Departure();
  response.on('close', () => response.writableFinished || departure.leave());
  return departure;
}

export function graphqlHandler(
  schema: GraphQLSchema,
  { config, upstream, log, clock, streams }: Parts,
): RequestListener {
  const limiter = createRateLimiter(config, clock);
  const yoga = createYoga<Exchange, Context>({
    schema,
    cors: corsFor(config.corsOrigins),
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    // `readJsonBody` has the limit.
    maxRequestBodySize: false,
    maskedErrors: { maskError: (error) => maskError(error, log) },
    context: ({ req, res }) => ({
      api: upstream.callerFor(forwardedHeaders(req), departureOf(res)),
      hasToken: req.headers.authorization !== undefined,
      isService: credentialOf(req.headers.authorization?.split(/ +/)[1]) === 'serviceKey',
      holdOpen() {
        streams.add(res);
        res.once('close', () => streams.delete(res));
        const closing = new AbortController();
        departureOf(res).whenLeft(() => closing.abort());
        return closing.signal;
      },
      cache: new Map(),
    }),
    plugins: [
      admission(limiter),
      release,
      persistedOperations(config.persistedQueriesFile),
      queryLimits<Exchange>(({ req }, cost) => limiter.charge(req, cost)),
    ],
  });
  return (request, response) => {
    response.setHeader('cache-control', 'no-store');
    void yoga(request, response);
  };
}
