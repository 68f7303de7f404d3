import DataLoader from 'dataloader';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Site, siteEndpoints } from '#domain/site/contract.ts';
import type { CallApi } from './upstream/client.ts';

/** One GraphQL request. Nothing in it is shared with another. */
export interface Context {
  api: CallApi;
  publicUrl: string;
  /** Whether the caller sent a token. Only the API can say whether it is good. */
  hasToken: boolean;
  /** Whether that token is a service key. */
  isService: boolean;
  /** For a subscription: yields when that inbox may have changed, and throws once the caller has left. */
  followInbox: (channel: string) => AsyncIterable<unknown>;
  /** What has been read so far. A command empties it. */
  cache: Map<unknown, unknown>;
}

export function oncePerRequest<Value>(ctx: Context, key: unknown, make: () => Value): Value {
  if (!ctx.cache.has(key)) ctx.cache.set(key, make());
  return ctx.cache.get(key) as Value;
}

/** The request's loader for a key: ids asked for in the same tick go upstream as one call. */
export function loaderFor<Value>(
  ctx: Context,
  key: unknown,
  load: (ids: string[]) => Promise<Value[]>,
): DataLoader<string, Value> {
  return oncePerRequest(
    ctx,
    key,
    () =>
      new DataLoader((ids: readonly string[]) => load([...ids]), {
        maxBatchSize: LIMITS.batchSize,
      }),
  );
}

export function loadSite(ctx: Context): Promise<Site> {
  return oncePerRequest(ctx, siteEndpoints.get, () => ctx.api(siteEndpoints.get, {}));
}
