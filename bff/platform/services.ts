import type { ServerResponse } from 'node:http';
import type { Plugin } from 'graphql-yoga';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Clock } from '#domain/platform/time.ts';
import type { BffConfig } from './config.ts';
import type { Prerenderer } from './html/prerenderer.ts';
import type { Upstream } from './upstream/client.ts';
import type { InboxListener } from './upstream/inbox-listener.ts';

/** What every request shares. */
export interface Services {
  config: BffConfig;
  upstream: Upstream;
  inboxes: InboxListener;
  prerenderer: Prerenderer;
  log: Logger;
  metrics: Registry;
  clock: Clock;
  /** Added to the one pipeline that runs every operation, after our own. */
  plugins: readonly Plugin[];
  /** The responses of subscriptions, which never end by themselves. */
  streams: Set<ServerResponse>;
}
