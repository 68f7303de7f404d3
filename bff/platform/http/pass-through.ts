import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from '#domain/platform/errors.ts';
import type { Upload } from '../guards/uploads.ts';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { isDeadLink, leadToExplanation } from './dead-links.ts';
import { sendRefusal } from './respond.ts';
import { EMBED_POLICY, INERT_POLICY } from './security-headers.ts';

/** What the API serves that is not GraphQL, offered on our origin. Nothing else of it is reachable. */
export const PASSED_PATHS = [
  /^\/files(\/[\w-]+)?$/,
  /^\/credentials(\/\w+){1,2}$/,
  /^\/calendars\/\w+\/[\w-]+\.ics$/,
  /^\/(embed|feeds)\/[\w.-]+$/,
  /^\/spreadsheets\/[\w-]+$/,
  /^\/transcripts\/\w+\/transcript\.pdf$/,
  /^\/privacy\/data$/,
  /^\/badge-art\/[\d-]+\.png$/,
  /^\/(logo|funder)\.png$/,
  /^\/previews\/\w+\.jpg$/,
  /^\/\.well-known\/(did\.json|security\.txt)$/,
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
  guard: (request: IncomingMessage) => Upload,
): Promise<void> {
  const { method = 'GET', url = '', headers } = request;
  const isEmbed = url.startsWith('/embed/');
  if (isEmbed) response.removeHeader('x-frame-options');
  const upload = method === 'POST' ? guard(request) : null;
  try {
    await upstream.filePool.stream(
      {
        method,
        path: upstream.basePath + url,
        headers: { ...pick(headers, REQUEST_HEADERS), ...forwardedHeaders(request) },
        body: upload?.body,
      },
      (answer) =>
        isDeadLink(request, answer)
          ? leadToExplanation(response, answer.statusCode)
          : response.writeHead(answer.statusCode, {
              ...pick(answer.headers, RESPONSE_HEADERS),
              'content-security-policy': isEmbed ? EMBED_POLICY : INERT_POLICY,
            }),
    );
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal('UNAVAILABLE');
    if (refusal !== error)
      log.warn({ err: error, reqId: headers['x-request-id'] }, 'pass-through failed');
    if (response.headersSent) return void response.destroy();
    // The rest of such a body is not worth waiting for.
    if (refusal.code === 'UPLOAD_TOO_SLOW') response.setHeader('connection', 'close');
    sendRefusal(response, refusal);
  } finally {
    upload?.release();
  }
}
