import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../context.ts';
import { ping } from '../db/upkeep.ts';

/** Shorter than the BFF waits for this answer. */
const PATIENCE_MS = 2_000;

function answersInTime(pinging: Promise<void>): Promise<boolean> {
  return Promise.race([
    pinging.then(
      () => true,
      () => false,
    ),
    delay(PATIENCE_MS, false, { ref: false }),
  ]);
}

export function mountHealth(server: FastifyInstance, { db, files }: Context): void {
  server.get('/healthz', async () => ({ status: 'ok' }));
  server.get('/readyz', async (_, reply) => {
    const [hasDatabase, hasFiles] = await Promise.all([ping(db), files.ping()].map(answersInTime));
    reply.header('cache-control', 'no-store');
    if (!hasDatabase) return reply.status(503).send({ status: 'unavailable' });
    // Every process shares the store, so leaving the balancer over it would take the whole site down.
    return { status: hasFiles ? 'ok' : 'degraded' };
  });
}
