import type { RequestListener } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { WebAdditions } from '../html/documents.ts';
import type { Parts } from '../parts.ts';
import { graphqlHandler } from './graphql.ts';
import { createObserver } from './observe.ts';
import { isPassedThrough, passThrough } from './pass-through.ts';
import { reportReadiness } from './readiness.ts';
import { sendJson } from './respond.ts';
import { securityHeaders } from './security-headers.ts';
import { webClientHandler } from './web-client.ts';

type RouteName = 'graphql' | 'healthz' | 'readyz' | 'api' | 'addMissing' | 'web';

function routeOf(path: string, method?: string): RouteName {
  if (path === '/graphql') return 'graphql';
  if (path === '/healthz') return 'healthz';
  if (path === '/readyz') return 'readyz';
  if (isPassedThrough(path)) return 'api';
  return path.startsWith('/locales/add/') && method === 'POST' ? 'addMissing' : 'web';
}

export function createRouter(
  schema: GraphQLSchema,
  additions: WebAdditions,
  parts: Parts,
): RequestListener {
  const headers = securityHeaders(parts.config.publicUrl);
  // GraphiQL's style sheet carries its fonts inside it.
  const explorerHeaders = securityHeaders(parts.config.publicUrl, ["font-src 'self' data:"]);
  const observe = createObserver(parts);
  const handlers: Record<RouteName, RequestListener> = {
    graphql: graphqlHandler(schema, parts),
    healthz: (_, response) => sendJson(response, 200, { status: 'ok' }),
    readyz: (_, response) => void reportReadiness(response, parts.upstream),
    api: (request, response) => void passThrough(request, response, parts),
    // Missing translations are collected only by the development server.
    addMissing: (_, response) => void response.writeHead(204).end(),
    web: webClientHandler(schema, additions, parts),
  };

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?', 1);
    const route = routeOf(path, request.method);
    observe(request, response, route);
    response.setHeaders(/^\/graphiql\/?$/.test(path) ? explorerHeaders : headers);
    handlers[route](request, response);
  };
}
