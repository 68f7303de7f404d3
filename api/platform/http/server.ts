import { randomUUID } from 'node:crypto';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { ping } from '../db/upkeep.ts';
import { sendError } from './errors.ts';
import { mountContractRoute, type Mounting, mountRawRoute } from './mount.ts';
import { buildOpenApi } from './openapi.ts';
import type { Route } from './route.ts';

export function createServer(mounting: Mounting, routes: readonly Route[]): FastifyInstance {
  const { log, config, db } = mounting.base;
  const server = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    // Its own request log holds query strings, which hold search terms and signatures.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies,
    requestTimeout: 5 * MINUTE,
    bodyLimit: LIMITS.jsonBodyBytes,
    genReqId: ({ headers }) =>
      /^[\w-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID(),
    frameworkErrors: (error, _, reply) => sendError(reply, error),
  });
  server.removeContentTypeParser('text/plain');
  server.setErrorHandler((error, _, reply) => sendError(reply, error));
  server.setNotFoundHandler((_, reply) => sendError(reply, new Refusal('NOT_FOUND')));
  server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const { statusCode: status, elapsedTime: ms } = reply;
    reply.log.debug({ method, route: routeOptions.url, status, ms }, 'request');
    done();
  });

  for (const route of routes) {
    if (route.kind === 'contract') mountContractRoute(server, mounting, route);
    else if (config.isDemo || !route.demoOnly) mountRawRoute(server, mounting, route);
  }

  let openApi: object | undefined;
  server.get('/openapi.json', async () => (openApi ??= buildOpenApi(routes)));
  server.get('/healthz', async () => ({ status: 'ok' }));
  server.get('/readyz', () => ping(db).then(() => ({ status: 'ok' })));
  return server;
}
