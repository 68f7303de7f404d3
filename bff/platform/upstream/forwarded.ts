import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Forwarded } from './client.ts';

export function forwardedHeaders({ headers, socket }: IncomingMessage): Forwarded {
  return {
    authorization: headers.authorization,
    'x-request-id': randomUUID(),
    'x-forwarded-for': socket.remoteAddress,
  };
}
