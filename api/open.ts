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
import type { Engine } from './platform/db/engine.ts';
import { migrate } from './platform/db/migrate.ts';
import { inStartTurn } from './platform/db/start-turn.ts';
import type { Db } from './platform/db/tables.ts';
import { type JobQueue, openJobQueue } from './platform/jobs/queue.ts';
import { createMailer } from './platform/mail/mailer.ts';
import { type ApiMetrics, createMetrics } from './platform/metrics.ts';
import { findStoredTokenKey, resealSecrets } from './platform/secrets/queries.ts';
import { createVault, type Vault } from './platform/secrets/vault.ts';
import type { FileStore } from './platform/storage/file-store.ts';
import { openFileStore } from './platform/storage/open.ts';
import { readKeyRing } from './platform/tokens/key-ring.ts';
import { openSigner } from './platform/tokens/signer.ts';
import { openWorkers } from './platform/workers/pool.ts';

/** It stands beside this file, in the source and in the build. */
const FILE_WORKER = new URL(`file-worker${extname(import.meta.url)}`, import.meta.url);

export interface Surroundings {
  clock: Clock;
  log: Logger;
  /** For a command that may run while a server does. It changes nothing that a server relies on. */
  besideServer?: boolean;
}

export interface OpenCampus {
  /** Acts as the system. */
  ctx: Context;
  engine: Engine;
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
export async function openStorage(
  config: ApiConfig,
  { log, besideServer }: Omit<Surroundings, 'clock'>,
): Promise<Storage> {
  await makeDataDir(config.dataDir);
  const files = await openFileStore(config);
  const database = await openDatabase(config, log, { besideServer });
  return { database, files, close: () => database.engine.close().finally(() => files.close()) };
}

/** Refuses a wrong master key. Only a start may bring in a new one, which a running server lacks. */
async function openVault(db: Db, config: ApiConfig, besideServer = false): Promise<Vault> {
  const vault = createVault(config.masterKeys);
  const stored = await findStoredTokenKey(db);
  if (stored === undefined) return vault;
  vault.open(stored);
  if (besideServer && !vault.isCurrent(stored)) {
    throw new StartupError(
      'MASTER_KEY has changed. Restart the server with it, or run campus migrate, and then try again.',
    );
  }
  return vault;
}

/** Opens and migrates the stored data, without serving it. Commands such as `migrate` stop here. */
export async function openCampus(
  config: ApiConfig,
  { clock, log, besideServer }: Surroundings,
): Promise<OpenCampus> {
  const storage = await openStorage(config, { log, besideServer });
  const { database, files } = storage;
  const closers: (() => Promise<void> | void)[] = [() => storage.close()];
  const close = async (): Promise<void> => {
    for (const closer of closers.toReversed()) await closer();
  };

  async function start(): Promise<OpenCampus> {
    const { db, engine, transaction, takeTurn } = database;
    const vault = await openVault(db, config, besideServer);
    await migrate(database, MIGRATIONS);
    const secrets = FEATURES.flatMap((feature) => feature.secrets ?? []);
    if (!besideServer) await transaction(() => resealSecrets({ db, vault }, secrets));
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
      signer: await openSigner(() => readKeyRing({ db, vault }), clock),
      vault,
      enqueue: queue.enqueue,
      changeHandlers: FEATURES.flatMap(changeHandlersOf),
      audiences: FEATURES.flatMap(({ audience }) => audience ?? []),
    };
    for (const { onStart } of FEATURES) await onStart?.(ctx);
    return { ctx, engine, queue, metrics: createMetrics(db), close };
  }

  try {
    return await inStartTurn(database.engine, start);
  } catch (error) {
    await close();
    throw error;
  }
}
