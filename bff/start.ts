import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { explainListenError } from '#domain/platform/startup-error.ts';
import { type Clock, systemClock } from '#domain/platform/time.ts';
import type { BffConfig } from './platform/config.ts';
import { createRouter } from './platform/http/router.ts';
import { connectUpstream } from './platform/upstream/client.ts';
import { schema } from './schema.ts';

export interface RunningBff {
  port: number;
  close(): Promise<void>;
}

export async function startBff(
  config: BffConfig,
  log: Logger,
  clock: Clock = systemClock,
): Promise<RunningBff> {
  const upstream = connectUpstream(config, log);
  const streams = new Set<ServerResponse>();
  const server = createServer(createRouter(schema, { config, upstream, log, clock, streams }));
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    throw explainListenError(error, { ...config, portSetting: 'PORT', hostSetting: 'HOST' });
  }

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      // Repeated, because a subscription may be starting just now.
      const cutting = setInterval(() => streams.forEach((stream) => stream.destroy()), 50);
      await once(server.close(), 'close');
      clearInterval(cutting);
      await upstream.pool.close();
    },
  };
}
