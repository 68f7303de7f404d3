import type { RequestListener } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { PROXY_PROBE } from '#common/proxy-probe.ts';
import type { BffConfig } from '../config.ts';

const PAUSE_MS = 2_000;

/** Two events with a pause between them, the first of which is the caller's address as we see it. */
export function proxyProbe({ trustedProxies }: BffConfig): RequestListener {
  const isTrusted = proxyAddr.compile(trustedProxies);
  return (request, response) => {
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    response.write(`data: ${proxyAddr(request, isTrusted)}\n\n`);
    setTimeout(() => response.end(PROXY_PROBE.lastEvent), PAUSE_MS);
  };
}
