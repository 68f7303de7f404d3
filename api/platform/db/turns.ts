import { ACQUIRE_TIMEOUT_MS } from './engine.ts';
import { Mutex } from './mutex.ts';

const queues = new Map<string, { mutex: Mutex; length: number }>();

/**
 * Runs work after this process's earlier work under the same name. Commands that will wait for one
 * row's lock wait here, where they hold none of the connections that everyone else needs.
 */
export async function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(name) ?? { mutex: new Mutex(), length: 0 };
  queues.set(name, queue);
  queue.length += 1;
  try {
    const release = await queue.mutex.acquire(ACQUIRE_TIMEOUT_MS);
    return await work().finally(release);
  } finally {
    queue.length -= 1;
    if (queue.length === 0) queues.delete(name);
  }
}
