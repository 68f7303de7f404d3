import type { RequestListener } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { PROXY_PROBE } from '#common/proxy-probe.ts';
import { createGraphQLServer } from '../graphql/server.ts';
import { createUploadGuard } from '../guards/uploads.ts';
import type { WebAdditions } from '../html/documents.ts';
import type { Services } from '../services.ts';
import { createObserver } from './observe.ts';
import { isPassedThrough, passThrough } from './pass-through.ts';
import { proxyProbe } from './proxy-probe.ts';
import { isPublicCalendar, publicCalendarHandler } from './public-calendars.ts';
import { reportReadiness } from './readiness.ts';
import { sendJson } from './respond.ts';
import { securityHeaders } from './security-headers.ts';
import { webClientHandler } from './web-client.ts';

type RouteName =
  | 'graphql'
  | 'healthz'
  | 'readyz'
  | 'proxyz'
  | 'api'
  | 'oeapi'
  | 'addMissing'
  | 'web';

export const OPEN_EDUCATION_PATHS = /^\/oeapi(\/.*)?$/;

function routeOf(path: string, method?: string): RouteName {
  if (path === '/graphql') return 'graphql';
  if (path === '/healthz') return 'healthz';
  if (path === '/readyz') return 'readyz';
  if (path === PROXY_PROBE.path) return 'proxyz';
  if (OPEN_EDUCATION_PATHS.test(path)) return 'oeapi';
  if (isPassedThrough(path)) return 'api';
  return path.startsWith('/locales/add/') && method === 'POST' ? 'addMissing' : 'web';
}

export function createRouter(
  schema: GraphQLSchema,
  { oeapi, ...additions }: WebAdditions & { oeapi: (services: Services) => RequestListener },
  services: Services,
): RequestListener {
  const headers = securityHeaders(services.config.publicUrl);
  // GraphiQL's style sheet carries its fonts inside it.
  const explorerHeaders = securityHeaders(services.config.publicUrl, ["font-src 'self' data:"]);
  const graphql = createGraphQLServer(schema, services);
  const observe = createObserver(services);
  const guardUpload = createUploadGuard(services.config);
  const passOn: RequestListener = (request, response) =>
    void passThrough(request, response, services, guardUpload);
  const serveCalendar = publicCalendarHandler(services, passOn);
  const handlers: Record<RouteName, RequestListener> = {
    graphql: (request, response) => void graphql(request, response),
    healthz: (_, response) => sendJson(response, 200, { status: 'ok' }),
    readyz: (_, response) => void reportReadiness(response, services.upstream),
    proxyz: proxyProbe(services.config),
    api: (request, response) =>
      (isPublicCalendar(request) ? serveCalendar : passOn)(request, response),
    oeapi: oeapi(services),
    // Missing translations are collected only by the development server.
    addMissing: (_, response) => void response.writeHead(204).end(),
    web: webClientHandler(graphql, additions, services),
  };

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?', 1);
    const route = routeOf(path, request.method);
    observe(request, response, route);
    response.setHeaders(/^\/graphiql\/?$/.test(path) ? explorerHeaders : headers);
    handlers[route](request, response);
  };
}
