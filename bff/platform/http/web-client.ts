import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { Refusal } from '#domain/platform/errors.ts';
import { sendRefusal } from './respond.ts';

const FILE_DIRECTORIES = /^\/(assets|locales)\//;

/** Serves the built client, compressed at build time. Any path that is not a file is one of its routes. */
export function webClientHandler(webDir: string): RequestListener {
  const serve = existsSync(webDir)
    ? sirv(webDir, {
        brotli: true,
        gzip: true,
        etag: true,
        setHeaders: (response, path) =>
          // The build puts a hash of the content in each asset's name.
          response.setHeader(
            'cache-control',
            path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
          ),
      })
    : null;

  return (request, response) => {
    const notFound = (): void => sendRefusal(response, new Refusal('NOT_FOUND'));
    if (!serve || (request.method !== 'GET' && request.method !== 'HEAD')) return notFound();
    serve(request, response, () => {
      if (FILE_DIRECTORIES.test(request.url ?? '')) return notFound();
      serve(Object.assign(request, { url: '/' }), response, notFound);
    });
  };
}
