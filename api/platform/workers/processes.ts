import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import workerpool, { type Pool } from 'workerpool';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { MINUTE } from '#domain/platform/time.ts';
import type { Outcome } from './task.ts';

const { workers, waitingCallers, megabytes } = LIMITS.fileWork;

/** Without a limit, the pool waits for ever for the exit of a worker that was killed while idle. */
const CLOSING_MS = 2_000;

/** Requests come before files. A thread inherits this as it starts, so it precedes every import. */
const GIVE_WAY = `data:text/javascript,import{getPriority,setPriority}from'node:os';setPriority(Math.max(5,getPriority()))`;

function startPool(script: URL): Pool {
  const imports = script.pathname.endsWith('.ts')
    ? [GIVE_WAY, pathToFileURL(createRequire(script).resolve('tsx')).href]
    : [GIVE_WAY];
  return workerpool.pool(fileURLToPath(script), {
    // A thread that is in native code cannot be stopped.
    workerType: 'process',
    maxWorkers: workers,
    workerTerminateTimeout: 100,
    forkOpts: {
      serialization: 'advanced',
      execArgv: [
        '--expose-gc',
        '--heap-growing-percent=50',
        ...imports.map((each) => `--import=${each}`),
      ],
      // Without the server's settings, which hold its secrets. Few arenas let freed memory go back.
      env: { MALLOC_ARENA_MAX: '2', TZ: 'UTC' },
    },
  });
}

export interface Processes {
  run(name: string, parameters: unknown[], seconds: number): Promise<Outcome>;
  close(): Promise<void>;
}

/** Workers start with the first file, and end after a minute without one. */
export function workerProcesses(script: URL): Processes {
  let pool: Pool | undefined;
  let running = 0;
  let retirement: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    clearTimeout(retirement);
    const closing = pool;
    pool = undefined;
    try {
      await closing?.terminate(true, CLOSING_MS);
    } catch (error) {
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
    }
  }

  async function run(name: string, parameters: unknown[], seconds: number): Promise<Outcome> {
    if (running >= workers + waitingCallers) throw new Refusal('FILES_BUSY');
    clearTimeout(retirement);
    pool ??= startPool(script);
    running += 1;
    try {
      // Starting a worker and loading its libraries is not the file's doing, and has a minute more.
      const work = pool.exec(name, parameters, {
        on: (): void => void work.timeout(seconds * 1_000),
      });
      return (await work.timeout(seconds * 1_000 + MINUTE)) as Outcome;
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError)
        throw new Refusal(problem('FILE_TAKES_TOO_LONG', null, { value: seconds }));
      // Only the watchdog sends this signal, or a kernel that is out of memory.
      if (error instanceof workerpool.TerminateError && error.message.includes('SIGKILL'))
        throw new Refusal(problem('FILE_NEEDS_TOO_MUCH_MEMORY', null, { value: megabytes }));
      throw error;
    } finally {
      running -= 1;
      if (running === 0) retirement = setTimeout(() => void close(), MINUTE).unref();
    }
  }

  return { run, close };
}
