import type { IncomingMessage, ServerResponse } from 'node:http';
import { Writable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { DEAD_LINK_PAGE } from '#common/dead-link.ts';

const DEAD = new Set([400, 401, 403, 404, 410, 422]);

/** Whether a person has followed a link, and would be shown the API's refusal as JSON. */
export function isDeadLink(
  { method, headers }: IncomingMessage,
  answer: Pick<Dispatcher.ResponseData, 'statusCode' | 'headers'>,
): boolean {
  return (
    method === 'GET' &&
    (headers.accept ?? '').startsWith('text/html') &&
    DEAD.has(answer.statusCode) &&
    String(answer.headers['content-type']).startsWith('application/json')
  );
}

/** Not a redirect, so that a program still sees the status. Gives a sink for the API's body. */
export function leadToExplanation(response: ServerResponse, status: number): Writable {
  response.writeHead(status, { 'content-type': 'text/html', 'cache-control': 'no-store' });
  response.end(`<!doctype html><meta http-equiv="refresh" content="0; url=/${DEAD_LINK_PAGE}">`);
  return new Writable({ write: (_chunk, _encoding, done) => done() });
}
