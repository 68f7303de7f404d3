import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Prerendered, PrerenderReply, PrerenderRequest } from '#domain/platform/first-load.ts';

/** Behind more than these, a page would be quicker to draw in the browser. */
const MOST_WAITING = 8;
/** The thread is ended, and later replaced, if it passes these or takes this long over a page. */
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 96 };
const LONGEST_RENDER_MS = 30_000;

export interface Prerenderer {
  /** Null when too many pages are waiting. */
  render(request: PrerenderRequest): Promise<Prerendered | null>;
  close(): Promise<void>;
}

/** Runs the client's own components in a thread, so that no GraphQL request waits for a page. */
export function createPrerenderer(file: string): Prerenderer {
  let worker: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function stop(): Promise<void> {
    const ending = worker?.terminate();
    worker = undefined;
    await ending;
  }

  async function ask(request: PrerenderRequest): Promise<Prerendered> {
    // An error also rejects the wait below. Without a listener, one between pages would end the process.
    worker ??= new Worker(file, { resourceLimits: HEAP, execArgv: [] }).on(
      'error',
      () => void stop(),
    );
    worker.postMessage(request);
    const [reply] = (await once(worker, 'message', {
      signal: AbortSignal.timeout(LONGEST_RENDER_MS),
    }).catch(async (error: unknown) => {
      await stop();
      throw error;
    })) as [PrerenderReply];
    if ('error' in reply) throw reply.error;
    return reply.page;
  }

  return {
    async render(request) {
      if (waiting >= MOST_WAITING) return null;
      waiting += 1;
      const page = last.then(() => ask(request)).finally(() => (waiting -= 1));
      last = page.catch(() => null);
      return page;
    },
    close: () => last.then(stop),
  };
}
