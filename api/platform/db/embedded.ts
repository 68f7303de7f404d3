import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '#common/server/startup-error.ts';
import { hasRoom, RESERVE_MB } from '../storage/room.ts';
import { ACQUIRE_TIMEOUT_MS, type Engine, type QueryResult } from './engine.ts';
import { Mutex } from './mutex.ts';

export type WorkerRequest = { text: string; parameters: readonly unknown[] } | 'close';
export type WorkerReply = { result: QueryResult } | { error: { message: string; code?: string } };

/** PGlite takes no lock, and two processes would corrupt it. The kernel frees this one on any exit. */
function lockDirectory(dataDir: string): () => void {
  const descriptor = openSync(join(dataDir, 'database.lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new StartupError(
    `Another process is using the database in ${dataDir}. Stop it, or set DATA_DIR or DATABASE_URL.`,
  );
}

function spawnWorker(directory: string): Worker {
  const options = { workerData: directory };
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('embedded-worker.js', import.meta.url), options);
  }
  // Run from source, a worker does not inherit its parent's TypeScript loader.
  const source = JSON.stringify(new URL('embedded-worker.ts', import.meta.url).href);
  const script = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(script, { ...options, eval: true, execArgv: [] });
}

/** PGlite in a worker thread, because it blocks the event loop while a query runs. */
export async function openEmbedded(dataDir: string): Promise<Engine> {
  if (!hasRoom(dataDir))
    throw new StartupError(
      `Less than ${RESERVE_MB} MB is free in ${dataDir}. Make room, or change DATA_DIR.`,
    );
  const unlock = lockDirectory(dataDir);
  const worker = spawnWorker(join(dataDir, 'database'));
  try {
    await once(worker, 'message');
  } catch (error) {
    unlock();
    throw error;
  }

  // There is one connection, so there is never more than one request to match a reply with.
  const mutex = new Mutex();
  const query = async (text: string, parameters: readonly unknown[] = []): Promise<QueryResult> => {
    worker.postMessage({ text, parameters } satisfies WorkerRequest, []);
    const [reply] = (await once(worker, 'message')) as [WorkerReply];
    if ('error' in reply) throw Object.assign(new Error(), reply.error);
    return reply.result;
  };

  return {
    kind: 'embedded',
    connect: async (options) => ({
      query,
      release: await mutex.acquire(options?.patiently ? undefined : ACQUIRE_TIMEOUT_MS),
    }),
    async close() {
      await mutex.acquire();
      worker.postMessage('close' satisfies WorkerRequest, []);
      await once(worker, 'message');
      await worker.terminate();
      unlock();
    },
  };
}
