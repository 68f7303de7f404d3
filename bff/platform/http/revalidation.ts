import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import fresh from 'fresh';

/** Ends a response with the text, or with 304 when the caller already has it. */
export function endUnlessKnown(
  { headers }: IncomingMessage,
  response: ServerResponse,
  text: string,
): void {
  // Weak, because the same text goes out under several compressions.
  const etag = `W/"${hash('sha1', text, 'base64url')}"`;
  response.setHeader('etag', etag);
  if (fresh(headers, { etag })) response.writeHead(304).end();
  else response.end(text);
}
