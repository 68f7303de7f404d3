import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import { Refusal } from '#domain/platform/errors.ts';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { sendRefusal } from './respond.ts';
import { INERT_POLICY } from './security-headers.ts';

/** What the API serves that is not GraphQL, offered on our origin. Nothing else of it is reachable. */
export const PASSED_PATHS = [
  /^\/files(\/\w+)?$/,
  /^\/credentials(\/\w+){1,2}$/,
  /^\/calendars\/\w+\/[\w-]+\.ics$/,
  /^\/spreadsheets\/[\w-]+$/,
  /^\/privacy\/data$/,
  /^\/badge-art\/[\d-]+\.png$/,
  /^\/previews\/\w+\.jpg$/,
  /^\/\.well-known\/did\.json$/,
  /^\/sso(\/\w+){1,2}$/,
  /^\/unsubscribe\/\w+\/\w+\/one-click$/,
  /^\/mailbox(\.json)?$/,
];

const REQUEST_HEADERS = ['accept', 'content-type', 'content-length'];
const RESPONSE_HEADERS = [
  'access-control-allow-origin',
  'cache-control',
  'content-disposition',
  'content-length',
  'content-type',
  'location',
  'retry-after',
  'set-cookie',
];

function pick(headers: IncomingHttpHeaders, names: string[]): IncomingHttpHeaders {
  return Object.fromEntries(
    names.flatMap((name) => (headers[name] ? [[name, headers[name]]] : [])),
  );
}

export function isPassedThrough(path: string): boolean {
  return PASSED_PATHS.some((pattern) => pattern.test(path));
}

/** Streams both ways, so that a file is never held in memory here. */
export async function passThrough(
  request: IncomingMessage,
  response: ServerResponse,
  { upstream, log }: Services,
): Promise<void> {
  const { method = 'GET', url = '', headers } = request;
  // undici destroys a body that the API refuses early, which must not take the caller's socket along.
  const body = method === 'POST' ? request.pipe(new PassThrough()) : null;
  request.once('error', (error) => body?.destroy(error));
  try {
    await upstream.pool.stream(
      {
        method,
        path: upstream.basePath + url,
        headers: { ...pick(headers, REQUEST_HEADERS), ...forwardedHeaders(request) },
        body,
      },
      (answer) =>
        response.writeHead(answer.statusCode, {
          ...pick(answer.headers, RESPONSE_HEADERS),
          'content-security-policy': INERT_POLICY,
        }),
    );
  } catch (error) {
    log.warn({ err: error, reqId: headers['x-request-id'] }, 'pass-through failed');
    if (response.headersSent) response.destroy();
    else sendRefusal(response, new Refusal('UNAVAILABLE'));
  } finally {
    request.unpipe().resume();
  }
}
