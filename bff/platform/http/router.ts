import type { RequestListener, ServerResponse } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { Parts } from '../parts.ts';
import type { Upstream } from '../upstream/client.ts';
import { graphqlHandler } from './graphql.ts';
import { isPassedThrough, passThrough } from './pass-through.ts';
import { sendJson } from './respond.ts';
import { securityHeaders } from './security-headers.ts';
import { webClientHandler } from './web-client.ts';

const READY_TIMEOUT_MS = 3_000;

async function reportReadiness(
  response: ServerResponse,
  { pool, basePath }: Upstream,
): Promise<void> {
  const isReady = await pool
    .request({
      method: 'GET',
      path: `${basePath}/readyz`,
      signal: AbortSignal.timeout(READY_TIMEOUT_MS),
    })
    .then(({ statusCode, body }) => body.dump().then(() => statusCode === 200))
    .catch(() => false);
  sendJson(response, isReady ? 200 : 503, { status: isReady ? 'ok' : 'unavailable' });
}

export function createRouter(schema: GraphQLSchema, parts: Parts): RequestListener {
  const headers = securityHeaders(parts.config.publicUrl);
  // GraphiQL's style sheet carries its fonts inside it.
  const explorerHeaders = securityHeaders(parts.config.publicUrl, ["font-src 'self' data:"]);
  const graphql = graphqlHandler(schema, parts);
  const webClient = webClientHandler(parts.config.webDir);

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?', 1);
    response.setHeaders(/^\/graphiql\/?$/.test(path) ? explorerHeaders : headers);
    if (path === '/graphql') graphql(request, response);
    else if (path === '/healthz') sendJson(response, 200, { status: 'ok' });
    else if (path === '/readyz') void reportReadiness(response, parts.upstream);
    else if (isPassedThrough(path)) void passThrough(request, response, parts);
    // Missing translations are collected only by the development server.
    else if (path.startsWith('/locales/add/') && request.method === 'POST')
      response.writeHead(204).end();
    else webClient(request, response);
  };
}
