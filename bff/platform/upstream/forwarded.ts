import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Forwarded } from './client.ts';

export function forwardedHeaders({ headers, socket }: IncomingMessage): Forwarded {
  return {
    authorization: headers.authorization,
    cookie: headers.cookie,
    'x-request-id': randomUUID(),
    // The API reads this from the right, and believes only what its trusted proxies added.
    'x-forwarded-for': [headers['x-forwarded-for'] ?? [], socket.remoteAddress ?? 'unknown']
      .flat()
      .join(', '),
  };
}
