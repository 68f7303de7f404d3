import type { IncomingMessage } from 'node:http';
import { IDEMPOTENCY_HEADER } from '#common/idempotency.ts';
import { REQUEST_ID_HEADER } from '#common/request-id.ts';
import type { Forwarded } from './client.ts';

export function forwardedHeaders({ headers, socket }: IncomingMessage): Forwarded {
  return {
    authorization: headers.authorization,
    cookie: headers.cookie,
    'user-agent': headers['user-agent'],
    [IDEMPOTENCY_HEADER]: headers[IDEMPOTENCY_HEADER]?.toString(),
    [REQUEST_ID_HEADER]: headers[REQUEST_ID_HEADER]?.toString(),
    // The API reads this from the right, and believes only what its trusted proxies added.
    'x-forwarded-for': [headers['x-forwarded-for'] ?? [], socket.remoteAddress ?? 'unknown']
      .flat()
      .join(', '),
  };
}
