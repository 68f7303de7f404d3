import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { GraphQLError, GraphQLSchema } from 'graphql';
import { createRateLimiter } from '../guards/rate-limit.ts';
import type { Parts } from '../parts.ts';
import { maskError } from './graphql-errors.ts';
import { readJsonBody } from './json-body.ts';
import { persistedQueries } from './persisted-queries.ts';
import { openContext, releaseContext } from './request-context.ts';
import { shortcutFinder } from './shortcut.ts';
import { type Progress, yogaFor } from './yoga.ts';

/** Admits a request, answers it if it is one of the client's queries, and otherwise hands it to Yoga. */
export function graphqlHandler(schema: GraphQLSchema, parts: Parts): RequestListener {
  const { config, log, clock } = parts;
  const limiter = createRateLimiter(config, clock);
  const yoga = yogaFor(schema, limiter, parts);
  const shortcutFor = shortcutFinder(schema, persistedQueries(config.persistedQueriesFile));

  /** Whether the answer needs no choice of media type, and no CORS headers. */
  const isPlain = ({ headers: { accept = '*/*', origin = '' } }: IncomingMessage): boolean =>
    accept === '*/*' && !config.corsOrigins.includes(origin);

  async function begin(request: IncomingMessage, response: ServerResponse): Promise<Progress> {
    if (request.method === 'OPTIONS') return {};
    // Before a body is read.
    limiter.admit(request);
    if (request.method !== 'POST') return {};
    const body = await readJsonBody(request);
    const shortcut = shortcutFor(body);
    if (!shortcut) return { body };

    limiter.charge(request, shortcut.cost);
    const ctx = openContext(request, response, parts);
    const { data, errors } = await shortcut.run(ctx);
    releaseContext(ctx);
    const masked = errors?.map((error) => maskError(error, log) as GraphQLError);
    return { body, result: { data, errors: masked } };
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const progress = await begin(request, response).catch((refusal: unknown): Progress => ({
      refusal,
    }));
    const { result } = progress;
    if (!result || result.errors || !isPlain(request)) return yoga(request, response, { progress });
    response.setHeader('content-type', 'application/json; charset=utf-8');
    response.end(JSON.stringify(result));
  }

  return (request, response) => {
    response.setHeader('cache-control', 'no-store');
    serve(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'graphql failed');
      response.destroy();
    });
  };
}
