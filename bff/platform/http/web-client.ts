import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { MANIFESTS } from '#common/first-load.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { GraphQLServer } from '../graphql/server.ts';
import { documentHandler, type WebAdditions } from '../html/documents.ts';
import { pageHandler } from '../html/page.ts';
import type { Services } from '../services.ts';
import { sendRefusal } from './respond.ts';

const FILE_DIRECTORIES = /^\/(assets|locales)\//;

const notFound: RequestListener = (_, response) => sendRefusal(response, new Refusal('NOT_FOUND'));

/** Serves the built client, compressed at build time. Any path that is not a file is one of its routes. */
export function webClientHandler(
  graphql: GraphQLServer,
  { documents, ...pageAdditions }: WebAdditions,
  services: Services,
): RequestListener {
  const { webDir } = services.config;
  if (!existsSync(join(webDir, MANIFESTS.client))) return notFound;
  const servePage = pageHandler(pageAdditions, graphql, services);
  const serveFile = sirv(webDir, {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) =>
      // The build puts a hash of the content in each asset's name.
      response.setHeader(
        'cache-control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return notFound(request, response);
    const [path = ''] = (request.url ?? '').split('?', 1);
    const document = documents.get(path);
    if (document) return documentHandler(document, services)(request, response);
    if (path === '/') return servePage(request, response);
    serveFile(request, response, () =>
      (FILE_DIRECTORIES.test(path) ? notFound : servePage)(request, response),
    );
  };
}
