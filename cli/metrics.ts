import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { explainListenError } from '#common/server/startup-error.ts';
import manifest from '../package.json' with { type: 'json' };
import type { Part } from './process.ts';
import type { Settings } from './settings.ts';

/** Serves Prometheus's `/metrics` on a port of its own, which no proxy should publish. */
export async function serveMetrics(
  { METRICS_HOST: host, METRICS_PORT: port }: Settings,
  sources: Registry[],
): Promise<Part> {
  if (port === undefined) return { close: async () => {} };
  const registry = Registry.merge(sources);
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'campus_build_info',
    help: 'Always 1. Its label is the version that this process runs.',
    labelNames: ['version'],
    registers: [registry],
  }).set({ version: manifest.version }, 1);

  const server = createServer(({ url }, response) => {
    if (url !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const settings = { portSetting: 'METRICS_PORT', hostSetting: 'METRICS_HOST' };
    throw explainListenError(error, { host, port, ...settings });
  }
  return {
    async close() {
      await once(server.close(), 'close');
    },
  };
}
