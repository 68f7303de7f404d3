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
    // No timeout: the queue moves, and giving up on a long one would cost someone their place.
    const release = await queue.mutex.acquire();
    return await work().finally(release);
  } finally {
    queue.length -= 1;
    if (queue.length === 0) queues.delete(name);
  }
}
