import type { IncomingMessage, RequestListener } from 'node:http';
import { usePersistedOperations } from '@graphql-yoga/plugin-persisted-operations';
import type { GraphQLSchema } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import type { Logger } from 'pino';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { BffConfig } from '../config.ts';
import type { Context } from '../context.ts';
import type { Upstream } from '../upstream/client.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { maskError, toGraphQLError } from './graphql-errors.ts';
import { persistedQueries } from './persisted-queries.ts';

/** Yoga would also run a mutation from a form, which any site can make a browser post. */
const jsonOnly: Plugin = {
  onRequestParse({ request }) {
    if (
      request.method === 'POST' &&
      !/^application\/json\b/i.test(request.headers.get('content-type') ?? '')
    ) {
      throw toGraphQLError(new Refusal('UNSUPPORTED_MEDIA_TYPE'), undefined, 415);
    }
  },
};

export function graphqlHandler(
  schema: GraphQLSchema,
  { config, upstream, log }: { config: BffConfig; upstream: Upstream; log: Logger },
): RequestListener {
  const yoga = createYoga<{ req: IncomingMessage }, Context>({
    schema,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    maxRequestBodySize: LIMITS.jsonBodyBytes,
    maskedErrors: { maskError: (error) => maskError(error, log) },
    context: ({ req }) => ({
      api: upstream.callerFor(forwardedHeaders(req)),
      hasToken: req.headers.authorization !== undefined,
      cache: new Map(),
    }),
    plugins: [
      jsonOnly,
      usePersistedOperations({
        allowArbitraryOperations: true,
        getPersistedOperation: persistedQueries(config.persistedQueriesFile),
      }),
    ],
  });
  return (request, response) => {
    response.setHeader('cache-control', 'no-store');
    void yoga(request, response);
  };
}
