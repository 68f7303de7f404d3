import type { ServerResponse } from 'node:http';
import type { Upstream } from '../upstream/client.ts';
import { sendJson } from './respond.ts';

const PATIENCE_MS = 3_000;

async function statusOf({ pool, basePath }: Upstream): Promise<string> {
  const { statusCode, body } = await pool.request({
    method: 'GET',
    path: `${basePath}/readyz`,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const text = await body.text();
  if (statusCode !== 200) return 'unavailable';
  return text.includes('"degraded"') ? 'degraded' : 'ok';
}

/** The BFF is as ready as its API. */
export async function reportReadiness(response: ServerResponse, upstream: Upstream): Promise<void> {
  const status = await statusOf(upstream).catch(() => 'unavailable');
  sendJson(response, status === 'unavailable' ? 503 : 200, { status });
}
