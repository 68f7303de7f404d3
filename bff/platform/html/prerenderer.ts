import { Worker } from 'node:worker_threads';
import type { Prerendering, PrerenderReply, PrerenderRequest } from '#common/first-load.ts';

/** Behind more than these, a page would be quicker to draw in the browser. */
const MOST_WAITING = 64;
/** The thread is ended, and later replaced, if it passes these or takes this long over a page. */
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 96 };
const LONGEST_RENDER_MS = 30_000;

export interface Prerenderer {
  /** Null when too many pages are waiting, or once it is closed. */
  run<Task extends keyof Prerendering>(
    task: Task,
    ...inputs: Parameters<Prerendering[Task]>
  ): Promise<Awaited<ReturnType<Prerendering[Task]>> | null>;
  /** Waits for no page. */
  close(): Promise<void>;
}

/** Runs the client's own components in a thread, so that no GraphQL request waits for a page. */
export function createPrerenderer(file: string): Prerenderer {
  let worker: Worker | undefined;
  let hear: ((reply: PrerenderReply) => void) | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let isClosed = false;

  function start(): Worker {
    let error: unknown = new Error('The prerendering thread has ended.');
    return new Worker(file, { resourceLimits: HEAP, execArgv: [] })
      .on('message', (reply: PrerenderReply) => hear?.(reply))
      .on('error', (cause) => (error = cause))
      .on('exit', () => {
        worker = undefined;
        hear?.(isClosed ? { result: null } : { error });
      });
  }

  async function ask(request: PrerenderRequest): Promise<unknown> {
    if (isClosed) return null;
    const thread = (worker ??= start());
    thread.postMessage(request);
    const timer = setTimeout(() => void thread.terminate(), LONGEST_RENDER_MS);
    const reply = await new Promise<PrerenderReply>((resolve) => (hear = resolve));
    clearTimeout(timer);
    if ('error' in reply) throw reply.error;
    return reply.result;
  }

  return {
    async run(task, ...inputs) {
      if (waiting >= MOST_WAITING) return null;
      waiting += 1;
      const page = last
        .then(() => ask({ task, inputs } as PrerenderRequest))
        .finally(() => (waiting -= 1));
      last = page.catch(() => null);
      return page as Promise<never>;
    },
    async close() {
      isClosed = true;
      await worker?.terminate();
    },
  };
}
