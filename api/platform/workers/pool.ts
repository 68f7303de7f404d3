import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import { callerQueues } from '#common/server/caller-queues.ts';
import { Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { LIMITS, MEGABYTE } from '#domain/platform/limits.ts';
import { HOUR } from '#domain/platform/time.ts';
import { workerProcesses } from './processes.ts';
import type { Task } from './task.ts';

const { seconds: USUAL_SECONDS, waitSeconds, filesPerCaller } = LIMITS.fileWork;
const REMEMBERED = { maxSize: 32 * MEGABYTE, max: 5_000, ttl: HOUR, ttlAutopurge: true };

export type RunTask = <Inputs extends unknown[], Result>(
  task: Task<Inputs, Result>,
  ...inputs: NoInfer<Inputs>
) => Promise<Result>;

export interface Workers {
  /** A caller is a person's id or a visitor's network, and has one worker at a time. */
  for(caller: string): RunTask;
  close(): Promise<void>;
}

/** The one place where images, tables, credentials and PDFs are worked on. */
export function openWorkers(script: URL): Workers {
  const processes = workerProcesses(script);
  const inTurn = callerQueues(filesPerCaller, () => new Refusal('FILES_BUSY'));
  const remembered = new LRUCache<string, { result: unknown }>({
    ...REMEMBERED,
    sizeCalculation: ({ result }) => serialize(result).length,
  });

  async function run(
    caller: string,
    task: Omit<Task<never, unknown>, 'load'>,
    inputs: unknown[],
  ): Promise<unknown> {
    const { name, isRemembered, seconds = USUAL_SECONDS } = task;
    const key =
      isRemembered &&
      createHash('sha256')
        .update(serialize([name, inputs]))
        .digest('hex');
    const recall = (): { result: unknown } | undefined => (key ? remembered.get(key) : undefined);
    const startBy = Date.now() + waitSeconds * 1_000;
    const outcome =
      recall() ??
      // The caller's previous turn may have made the same thing.
      (await inTurn(
        caller,
        async () => recall() ?? processes.run(name, [inputs, startBy], seconds),
      ));
    if ('problems' in outcome) return refuseIfAny(outcome.problems);
    if (key && !remembered.has(key)) remembered.set(key, outcome);
    return outcome.result;
  }

  return {
    for: (caller) => ((task, ...inputs) => run(caller, task, inputs)) as RunTask,
    close: () => processes.close(),
  };
}
