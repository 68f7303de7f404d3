import { once } from 'node:events';
import { createServer } from 'node:http';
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
  const server = createServer(createRouter(schema, { config, upstream, log, clock }));
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    throw explainListenError(error, { ...config, portSetting: 'PORT', hostSetting: 'HOST' });
  }

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      await once(server.close(), 'close');
      await upstream.pool.close();
    },
  };
}
