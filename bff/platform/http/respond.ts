import type { ServerResponse } from 'node:http';
import type { Envelope } from '#domain/platform/endpoint.ts';
import { describeProblem, type Refusal } from '#domain/platform/errors.ts';

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** In the API's envelope, because callers of the passed-through paths expect that. */
export function sendRefusal(
  response: ServerResponse,
  { message, code, status, problems }: Refusal,
): void {
  const details = problems.map((each) => ({ ...each, message: describeProblem(each) }));
  sendJson(response, status, {
    response: null,
    errorMessage: { message, code, status, details },
  } satisfies Envelope<never>);
}
