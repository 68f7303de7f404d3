import { setMaxListeners } from 'node:events';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import type { Context } from '../context.ts';
import { corsFor } from '../guards/cors.ts';
import { queryLimits } from '../guards/query-limits.ts';
import { createRateLimiter, type RateLimiter } from '../guards/rate-limit.ts';
import type { Parts } from '../parts.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { maskError, toGraphQLError } from './graphql-errors.ts';
import { persistedOperations } from './persisted-queries.ts';

interface Exchange {
  req: IncomingMessage;
  res: ServerResponse;
}

/** What is refused before its body is read. */
function admission(limiter: RateLimiter): Plugin<object, Exchange> {
  return {
    onRequestParse({ request, serverContext }) {
      limiter.admit(serverContext.req);
      // Yoga would also run a mutation from a form, which any site can make a browser post.
      if (
        request.method === 'POST' &&
        !/^application\/json\b/i.test(request.headers.get('content-type') ?? '')
      ) {
        throw toGraphQLError(new Refusal('UNSUPPORTED_MEDIA_TYPE'), undefined, 415);
      }
    },
  };
}

function whenCallerLeaves(response: ServerResponse): AbortSignal {
  const leaving = new AbortController();
  // Each upstream call in flight listens, and a query may have more than Node's ten.
  setMaxListeners(0, leaving.signal);
  response.once('close', () => response.writableFinished || leaving.abort());
  return leaving.signal;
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
    maxRequestBodySize: LIMITS.jsonBodyBytes,
    maskedErrors: { maskError: (error) => maskError(error, log) },
    context: ({ req, res }) => ({
      api: upstream.callerFor(forwardedHeaders(req), whenCallerLeaves(res)),
      hasToken: req.headers.authorization !== undefined,
      isService: credentialOf(req.headers.authorization?.split(/ +/)[1]) === 'serviceKey',
      holdOpen() {
        streams.add(res);
        res.once('close', () => streams.delete(res));
        return whenCallerLeaves(res);
      },
      cache: new Map(),
    }),
    plugins: [
      admission(limiter),
      persistedOperations(config.persistedQueriesFile),
      queryLimits<Exchange>(({ req }, cost) => limiter.charge(req, cost)),
    ],
  });
  return (request, response) => {
    response.setHeader('cache-control', 'no-store');
    void yoga(request, response);
  };
}
