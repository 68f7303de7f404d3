import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import { createYoga, type GraphQLParams, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import type { Context } from '../context.ts';
import { corsFor } from '../guards/cors.ts';
import { queryLimits } from '../guards/query-limits.ts';
import type { RateLimiter } from '../guards/rate-limit.ts';
import type { Parts } from '../parts.ts';
import { maskError } from './graphql-errors.ts';
import { persistedOperations } from './persisted-queries.ts';
import { openContext, releaseContext } from './request-context.ts';

/** How far a request had come when it was handed to Yoga, which takes it from there. */
export interface Progress {
  refusal?: unknown;
  /** A POST's. */
  body?: GraphQLParams;
  result?: ExecutionResult;
}

interface Exchange {
  req: IncomingMessage;
  res: ServerResponse;
  progress: Progress;
}

const resume: Plugin<Context, Exchange> = {
  onRequestParse({ serverContext: { progress }, setRequestParser }) {
    const { refusal, body } = progress;
    if (refusal) throw refusal;
    if (body) setRequestParser(() => body);
  },
  onParams({ context: { progress }, setResult }) {
    if (progress.result) setResult(progress.result);
  },
  onExecute: ({ args }) => ({ onExecuteDone: () => releaseContext(args.contextValue) }),
};

export function yogaFor(
  schema: GraphQLSchema,
  limiter: RateLimiter,
  parts: Parts,
): YogaServerInstance<Exchange, Context> {
  const { config, log } = parts;
  return createYoga<Exchange, Context>({
    schema,
    cors: corsFor(config.corsOrigins),
    graphiql: false,
    landingPage: false,
    logging: false,
    multipart: false,
    // `readJsonBody` has the limit.
    maxRequestBodySize: false,
    maskedErrors: { maskError: (error) => maskError(error, log) },
    context: ({ req, res }) => openContext(req, res, parts),
    plugins: [
      resume,
      persistedOperations(config.persistedQueriesFile),
      queryLimits<Exchange>(({ req }, cost) => limiter.charge(req, cost)),
    ],
  });
}
