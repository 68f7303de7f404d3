import { mkdir } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '#common/server/startup-error.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { Clock } from '#domain/platform/time.ts';
import { FEATURES } from './features.ts';
import { MIGRATIONS } from './migrations.ts';
import { changeHandlersOf } from './platform/changes/record.ts';
import type { ApiConfig } from './platform/config.ts';
import type { Context } from './platform/context.ts';
import { type Database, openDatabase } from './platform/db/database.ts';
import { migrate } from './platform/db/migrate.ts';
import { inStartTurn } from './platform/db/start-turn.ts';
import { type JobQueue, openJobQueue } from './platform/jobs/queue.ts';
import { createMailer } from './platform/mail/mailer.ts';
import { type ApiMetrics, createMetrics } from './platform/metrics.ts';
import type { FileStore } from './platform/storage/file-store.ts';
import { openFileStore } from './platform/storage/open.ts';
import { openSigner } from './platform/tokens/signer.ts';
import { openWorkers } from './platform/workers/pool.ts';

/** It stands beside this file, in the source and in the build. */
const FILE_WORKER = new URL(`file-worker${extname(import.meta.url)}`, import.meta.url);

export interface Surroundings {
  clock: Clock;
  log: Logger;
}

export interface OpenCampus {
  /** Acts as the system. */
  ctx: Context;
  queue: JobQueue;
  metrics: ApiMetrics;
  close(): Promise<void>;
}

async function makeDataDir(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`${path} cannot be used as a directory (${code}). Change DATA_DIR.`);
  }
}

export interface Storage {
  database: Database;
  files: FileStore;
  close(): Promise<void>;
}

/** The stored data as it is, which may be empty or not yet migrated. */
export async function openStorage(config: ApiConfig, log: Logger): Promise<Storage> {
  await makeDataDir(config.dataDir);
  const files = await openFileStore(config);
  const database = await openDatabase(config, log);
  return { database, files, close: () => database.engine.close().finally(() => files.close()) };
}

/** Opens and migrates the stored data, without serving it. Commands such as `migrate` stop here. */
export async function openCampus(
  config: ApiConfig,
  { clock, log }: Surroundings,
): Promise<OpenCampus> {
  const storage = await openStorage(config, log);
  const { database, files } = storage;
  const closers: (() => Promise<void> | void)[] = [() => storage.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.toReversed()) await closer();
  };

  async function start(): Promise<OpenCampus> {
    await migrate(database, MIGRATIONS);
    const { db, transaction, takeTurn } = database;
    const mailer = createMailer({ config, clock, db, transaction }, log);
    closers.push(() => mailer.close());
    const workers = openWorkers(FILE_WORKER);
    closers.push(() => workers.close());
    const queue = await openJobQueue(
      database,
      FEATURES.flatMap(({ jobs = [] }) => jobs),
      log,
    );
    closers.push(() => queue.close());

    const ctx: Context = {
      actor: SYSTEM,
      clock,
      config,
      log,
      db,
      transaction,
      takeTurn,
      mailer,
      files,
      workers,
      signer: await openSigner(db, clock),
      enqueue: queue.enqueue,
      changeHandlers: FEATURES.flatMap(changeHandlersOf),
      audiences: FEATURES.flatMap(({ audience }) => audience ?? []),
    };
    for (const { onStart } of FEATURES) await onStart?.(ctx);
    return { ctx, queue, metrics: createMetrics(db), close };
  }

  try {
    return await inStartTurn(database.engine, start);
  } catch (error) {
    await close();
    throw error;
  }
}
