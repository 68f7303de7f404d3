import DataLoader from 'dataloader';
import { BUNDLE_LIMITS, bundleEndpoint } from '#domain/platform/bundles.ts';
import type { Envelope } from '#domain/platform/endpoint.ts';
import type { Answer } from './answer.ts';

export type Send = (path: string, body?: object) => Promise<Answer>;

/** Nothing is trusted here either: each part is checked later, as a whole answer would be. */
function unbundle({ status, body }: Answer, count: number): Answer[] {
  const { response, errorMessage } = (body ?? {}) as Partial<Envelope<unknown>>;
  if (status === 200 && !errorMessage && Array.isArray(response) && response.length === count) {
    return response.map((part: Partial<Envelope<unknown>> | null) => ({
      status: part?.errorMessage?.status ?? status,
      body: part,
    }));
  }
  return Array.from({ length: count }, () => ({ status, body: errorMessage ? body : undefined }));
}

/**
 * Sends the reads of one turn of the event loop as one call. Their answers then arrive together, so
 * that the next turn's ids fall into the same batches, and the API checks the token once for all.
 */
export function bundling(send: Send): (address: string) => Promise<Answer> {
  const loader = new DataLoader(
    async (addresses: readonly string[]) =>
      addresses.length === 1
        ? [await send(addresses[0] ?? '')]
        : unbundle(await send(bundleEndpoint.path, { addresses }), addresses.length),
    { cache: false, maxBatchSize: BUNDLE_LIMITS.reads, batchScheduleFn: setImmediate },
  );
  return (address) => loader.load(address);
}
