import type { GraphQLSchema } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Context } from '../context.ts';
import { corsFor } from '../guards/cors.ts';
import { costlyQueries } from '../guards/costly-queries.ts';
import { queryLimits } from '../guards/query-limits.ts';
import { COST_HEADER, createRateLimiter, type RateLimiter } from '../guards/rate-limit.ts';
import type { Services } from '../services.ts';
import { errorCount } from './error-count.ts';
import { maskError, toGraphQLError } from './errors.ts';
import { persistedQueryPlugins } from './persisted-queries.ts';
import { type Caller, contextFor, releaseScopes } from './request-context.ts';

export type GraphQLServer = YogaServerInstance<Caller, Context>;

/** Before a body is read. A page's own queries are not counted, because the page has been. */
function rateLimit(limiter: RateLimiter): Plugin<Context, Caller> {
  return {
    onRequestParse({ serverContext }) {
      if ('req' in serverContext) limiter.admit(serverContext.req);
    },
    onResponse({ serverContext, response }) {
      if (!('req' in serverContext)) return;
      for (const [name, value] of Object.entries(limiter.report(serverContext.req)))
        response.headers.set(name, String(value));
    },
  };
}

/** Yoga would also run a mutation from a form, which any site can make a browser post. */
const jsonOnly: Plugin = {
  onRequestParse({ request: { method, headers } }) {
    if (
      method === 'POST' &&
      !/^application\/json\s*(?:;|$)/i.test(headers.get('content-type') ?? '')
    )
      throw toGraphQLError(new Refusal('UNSUPPORTED_MEDIA_TYPE'), undefined, 415);
  },
};

const neverCached: Plugin = {
  onResponse: ({ response }) => response.headers.set('cache-control', 'no-store'),
};

/** Without this header, nginx holds a stream's events back until its buffer is full. */
const unbufferedStreams: Plugin = {
  onResponse({ response: { headers } }) {
    if (/^(text\/event-stream|multipart\/mixed)/.test(headers.get('content-type') ?? ''))
      headers.set('x-accel-buffering', 'no');
  },
};

/** The one pipeline for every operation: other programs', the client's, and a page's first load. */
export function createGraphQLServer(schema: GraphQLSchema, services: Services): GraphQLServer {
  const { config, clock, log } = services;
  const limiter = createRateLimiter(config, clock);
  const costly = costlyQueries(config);
  return createYoga<Caller, Context>({
    schema,
    cors: corsFor(config.corsOrigins),
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    maxRequestBodySize: LIMITS.jsonBodyBytes,
    maskedErrors: { maskError: (error) => maskError(error, log) },
    context: (caller) => contextFor(caller, services),
    plugins: [
      rateLimit(limiter),
      jsonOnly,
      neverCached,
      unbufferedStreams,
      ...persistedQueryPlugins(config.persistedQueriesFile),
      ...queryLimits<Caller>((caller, cost) => {
        if ('req' in caller) {
          limiter.charge(caller.req, cost);
          caller.res.setHeader(COST_HEADER, cost);
        }
        costly.note(caller, cost);
      }),
      costly.plugin,
      releaseScopes,
      errorCount(services.metrics),
      ...services.plugins,
    ],
  });
}
