import type { IncomingMessage, ServerResponse } from 'node:http';
import compression from 'compression';
import { endUnlessKnown } from '../http/revalidation.ts';

// Its types ask for Express's request and response, but it uses only Node's.
const compress = compression() as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** Sends a text that was made for this request, compressed if the caller can read that. */
export function sendText(
  request: IncomingMessage,
  response: ServerResponse,
  { type, text, vary = 'Accept-Language' }: { type: string; text: string; vary?: string },
): void {
  compress(request, response, () => {
    response.setHeader('content-type', `${type}; charset=utf-8`);
    response.setHeader('cache-control', 'no-cache');
    response.setHeader('vary', vary);
    endUnlessKnown(request, response, text);
  });
}
