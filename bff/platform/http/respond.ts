import type { ServerResponse } from 'node:http';
import type { Envelope } from '#domain/platform/endpoint.ts';
import type { Refusal } from '#domain/platform/errors.ts';

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** In the API's envelope, because callers of the passed-through paths expect that. */
export function sendRefusal(response: ServerResponse, { message, code, status }: Refusal): void {
  sendJson(response, status, {
    response: null,
    errorMessage: { message, code, status },
  } satisfies Envelope<never>);
}
