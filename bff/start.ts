import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { explainListenError } from '#common/server/startup-error.ts';
import { unusedConnectionCutter } from '#common/server/unused-connections.ts';
import { systemClock } from '#domain/platform/time.ts';
import { openEducationHandler } from './features/open-education/handler.ts';
import { sharingAdditions } from './features/sharing/additions.ts';
import type { BffConfig } from './platform/config.ts';
import { createPrerenderer } from './platform/html/prerenderer.ts';
import { createRouter } from './platform/http/router.ts';
import type { Services } from './platform/services.ts';
import { connectUpstream } from './platform/upstream/client.ts';
import { createInboxListener } from './platform/upstream/inbox-listener.ts';
import { schema } from './schema.ts';

/** Longer than balancers keep an idle connection, so that they never use one as we close it. */
const KEEP_ALIVE_MS = 75_000;

export interface RunningBff {
  port: number;
  metrics: Registry;
  close(): Promise<void>;
}

export async function startBff(
  config: BffConfig,
  log: Logger,
  { clock = systemClock, plugins = [] }: Partial<Pick<Services, 'clock' | 'plugins'>> = {},
): Promise<RunningBff> {
  const upstream = connectUpstream(config, log);
  const prerenderer = createPrerenderer(config.prerendererFile);
  const streams = new Set<ServerResponse>();
  const metrics = new Registry();
  const additions = { ...sharingAdditions(config.publicUrl, clock), oeapi: openEducationHandler };
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    createRouter(schema, additions, {
      config,
      upstream,
      inboxes: createInboxListener(upstream.callerFor({}), clock),
      prerenderer,
      log,
      metrics,
      clock,
      plugins,
      streams,
    }),
  );
  const cutUnused = unusedConnectionCutter(server);
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    throw explainListenError(error, { ...config, portSetting: 'PORT', hostSetting: 'HOST' });
  }

  return {
    port: (server.address() as AddressInfo).port,
    metrics,
    async close() {
      // Repeated, because a subscription may be starting, or a request ending, just now.
      const cutting = setInterval(() => {
        for (const stream of streams) stream.destroy();
        cutUnused();
      }, 50);
      await once(server.close(), 'close');
      clearInterval(cutting);
      await Promise.all([upstream.close(), prerenderer.close()]);
    },
  };
}
