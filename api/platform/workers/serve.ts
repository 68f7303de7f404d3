import { Worker } from 'node:worker_threads';
import workerpool from 'workerpool';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import type { Outcome, Task } from './task.ts';

const MOST_BYTES = LIMITS.fileWork.megabytes * MEGABYTE;

/**
 * V8's own limit does not count what native code takes, and a busy thread cannot look at itself.
 * This thread also ends a worker whose server has been killed.
 */
const WATCHDOG = `
  const parent = process.ppid;
  setInterval(() => {
    if (process.memoryUsage.rss() > ${MOST_BYTES} || process.ppid !== parent)
      process.kill(process.pid, 'SIGKILL');
  }, 20);`;

type AnyTask = Task<never, unknown>;

async function perform(task: AnyTask, inputs: never, startBy: number): Promise<Outcome> {
  try {
    if (Date.now() > startBy) throw new Refusal('FILES_BUSY');
    // What the last file left behind must not count against this one.
    if (process.memoryUsage.rss() > MOST_BYTES / 2) globalThis.gc?.();
    const work = await task.load();
    workerpool.workerEmit('begun');
    return { result: await work(...inputs) };
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems };
    throw error;
  }
}

/** Makes this process a worker of the pool. */
export function serveTasks(tasks: readonly AnyTask[]): void {
  new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
  // Ctrl-C reaches every process of the terminal. The server ends us once it has finished its work.
  process.on('SIGINT', () => undefined);
  workerpool.worker(Object.fromEntries(tasks.map((task) => [task.name, perform.bind(null, task)])));
}
