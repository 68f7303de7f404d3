import type { Logger } from 'pino';
import { StartupError } from '#common/server/startup-error.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { FEATURES } from '../features.ts';
import { switchOffRestored } from '../features/webhooks/queries/webhooks.ts';
import { MIGRATIONS } from '../migrations.ts';
import type { Storage } from '../open.ts';
import { setRestoring } from '../platform/changes/queries.ts';
import { migrate } from '../platform/db/migrate.ts';
import { type JobQueue, openJobQueue } from '../platform/jobs/queue.ts';
import { readArchive, type Source } from './archive.ts';
import { JOBS, type Manifest } from './manifest.ts';
import {
  catchUpCounters,
  emptyTables,
  insertRows,
  liftForeignKeys,
  listTables,
} from './queries.ts';

const KNOWN_JOBS = FEATURES.flatMap(({ jobs = [] }) => jobs);

async function requeue(queue: JobQueue, json: string): Promise<void> {
  const stored = JSON.parse(json) as { name: string; data: never }[];
  for (const job of KNOWN_JOBS)
    await queue.enqueue(
      job,
      stored.filter(({ name }) => name === job.name).map(({ data }) => data),
    );
}

async function load(
  { database: { db }, files }: Storage,
  queue: JobQueue,
  source: Source,
): Promise<void> {
  await setRestoring(db, true);
  const restoreForeignKeys = await liftForeignKeys(db);
  // Migrations put in rows of their own, which the archive also has.
  await emptyTables(db, await listTables(db));
  for await (const { name, bytes } of readArchive(source)) {
    const [kind, key = ''] = name.split('/');
    if (kind === 'tables') await insertRows(db, key, bytes.toString());
    if (kind === JOBS) await requeue(queue, bytes.toString());
    if (kind === 'files' && kindOfId(key) === 'File') await files.put(key, bytes);
  }
  await restoreForeignKeys();
  await setRestoring(db, false);
  await catchUpCounters(db);
}

/** Fills an empty database from a checked archive, in one transaction, and brings it up to date. */
export async function restore(
  storage: Storage,
  { source, manifest }: { source: Source; manifest: Manifest },
  log: Logger,
): Promise<{ stoppedWebhooks: number }> {
  const { database } = storage;
  if ((await listTables(database.db)).length > 0) {
    throw new StartupError(
      'This database is in use. Restore into a new DATA_DIR, or an empty database at DATABASE_URL.',
    );
  }
  const queue = await openJobQueue(database, KNOWN_JOBS, log);
  return database
    .transaction(async () => {
      await migrate(
        database,
        Object.fromEntries(
          Object.entries(MIGRATIONS).filter(([name]) => manifest.migrations.includes(name)),
        ),
      );
      await load(storage, queue, source);
      await migrate(database, MIGRATIONS);
      // A copy for a rehearsal must not call the real receivers.
      return { stoppedWebhooks: await switchOffRestored(database.db) };
    })
    .finally(() => queue.close());
}
