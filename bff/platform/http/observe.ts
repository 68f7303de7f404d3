import type { IncomingMessage, ServerResponse } from 'node:http';
import { Histogram } from 'prom-client';
import { REQUEST_ID_HEADER, requestIdFrom } from '#common/request-id.ts';
import { DURATION_BUCKETS } from '#common/server/durations.ts';
import type { Services } from '../services.ts';

export type Observe = (request: IncomingMessage, response: ServerResponse, route: string) => void;

/** Gives each request its id, and logs and counts it by a fixed name: addresses can hold tokens. */
export function createObserver({ log, metrics }: Services): Observe {
  const durations = new Histogram({
    name: 'campus_bff_request_duration_seconds',
    help: 'How long the BFF took to answer. Subscriptions are left out.',
    labelNames: ['route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [metrics],
  });

  return ({ method, headers }, response, route) => {
    const reqId = requestIdFrom(headers[REQUEST_ID_HEADER]);
    headers[REQUEST_ID_HEADER] = reqId;
    response.setHeader(REQUEST_ID_HEADER, reqId);
    if (headers.accept === 'text/event-stream') return;

    const startedAt = performance.now();
    response.once('finish', () => {
      const [status, ms] = [response.statusCode, performance.now() - startedAt];
      durations.observe({ route, status }, ms / 1_000);
      log.debug({ reqId, method, route, status, ms }, 'served');
    });
  };
}
