import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { REQUEST_ID_HEADER, requestIdFrom } from '#common/request-id.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { MINUTE } from '#domain/platform/time.ts';
import type { ApiMetrics } from '../metrics.ts';
import { requestIds } from '../request-id.ts';
import { sendError } from './errors.ts';
import { mountHealth } from './health.ts';
import { mountContractRoute, type Mounting, mountRawRoute } from './mount.ts';
import { buildOpenApi } from './openapi.ts';
import type { Route } from './route.ts';

export function createServer(
  { base, authenticate }: Omit<Mounting, 'observe'>,
  routes: readonly Route[],
  metrics: ApiMetrics,
): FastifyInstance {
  const { log, config } = base;
  const observe: Mounting['observe'] = ({ ms, ...labels }, requestLog) => {
    metrics.requests.observe(labels, ms / 1_000);
    requestLog.debug({ ...labels, ms }, 'request');
  };
  const mounting = { base, authenticate, observe };
  const server = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    // Its own request log holds query strings, which hold search terms and signatures.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies,
    requestTimeout: 5 * MINUTE,
    bodyLimit: LIMITS.jsonBodyBytes,
    genReqId: ({ headers }) => requestIdFrom(headers[REQUEST_ID_HEADER]),
    frameworkErrors: (error, _, reply) => sendError(reply, error),
  });
  server.removeContentTypeParser('text/plain');
  server.setErrorHandler((error, _, reply) => sendError(reply, error));
  server.setNotFoundHandler((_, reply) => sendError(reply, new Refusal('NOT_FOUND')));
  server.addHook('onRequest', ({ id }, reply, done) => {
    reply.header(REQUEST_ID_HEADER, id).header('x-content-type-options', 'nosniff');
    requestIds.run(id, done);
  });
  // Reading a body leaves the call chain that the first hook began.
  server.addHook('preHandler', ({ id }, _, done) => requestIds.run(id, done));
  server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const { statusCode: status, elapsedTime: ms } = reply;
    observe({ method, route: routeOptions.url ?? 'unknown', status, ms }, reply.log);
    done();
  });

  for (const route of routes) {
    if (route.kind === 'contract') mountContractRoute(server, mounting, route);
    else if (config.isDemo || !route.demoOnly) mountRawRoute(server, mounting, route);
  }

  let openApi: object | undefined;
  server.get('/openapi.json', async () => (openApi ??= buildOpenApi(routes)));
  mountHealth(server, base);
  return server;
}
