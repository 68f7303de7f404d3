import { buffer } from 'node:stream/consumers';
import { deflateSync, inflateSync } from 'node:zlib';
import { StartupError } from '#common/server/startup-error.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Clock } from '#domain/platform/time.ts';
import type { Storage } from '../open.ts';
import type { Db } from '../platform/db/tables.ts';
import type { FileStore } from '../platform/storage/file-store.ts';
import { type AddEntry, type Destination, type Entry, writeArchive } from './archive.ts';
import { FORMAT, JOBS, MANIFEST, type Manifest } from './manifest.ts';
import {
  freezeView,
  listMigrations,
  listTables,
  readFileIds,
  readRows,
  readUnfinishedJobs,
} from './queries.ts';

async function addParts(
  add: AddEntry,
  directory: string,
  parts: AsyncIterable<string[]>,
): Promise<void> {
  let number = 0;
  for await (const rows of parts) {
    await add({
      name: `${directory}/${++number}.json`,
      bytes: Buffer.from(`[${rows.join(',\n')}]`),
    });
  }
}

/** A running server may erase a file after the snapshot that lists it was taken. */
async function readIfPresent(files: FileStore, id: string): Promise<Buffer | null> {
  try {
    return await buffer(await files.open(id));
  } catch (error) {
    if (error instanceof Refusal && error.code === 'NOT_FOUND') return null;
    throw error;
  }
}

/** Adds all that the database holds, and gives the ids of the uploads. Call it in a transaction. */
async function addRows(db: Db, clock: Clock, add: AddEntry): Promise<string[]> {
  await freezeView(db);
  const manifest: Manifest = {
    format: FORMAT,
    createdAt: clock.now(),
    migrations: await listMigrations(db),
  };
  await add({ name: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest, null, 2)) });
  for (const table of await listTables(db))
    await addParts(add, `tables/${table}`, readRows(db, table));
  await addParts(add, JOBS, readUnfinishedJobs(db));
  const fileIds: string[] = [];
  for await (const ids of readFileIds(db)) fileIds.push(...ids);
  return fileIds;
}

/** A server waits while its one connection is lent, so the rows must not wait for a slow disk or pipe. */
async function throughMemory<Result>(
  add: AddEntry,
  read: (add: AddEntry) => Promise<Result>,
): Promise<Result> {
  const held: Entry[] = [];
  const result = await read(async ({ name, bytes }) => {
    held.push({ name, bytes: deflateSync(bytes, { level: 1 }) });
  });
  for (const { name, bytes } of held) await add({ name, bytes: inflateSync(bytes) });
  return result;
}

/** Copies the data as it is, without migrating it, so it can be run before an upgrade. */
export async function backUp(
  { database: { db, engine, transaction }, files }: Storage,
  destination: Destination,
  clock: Clock,
): Promise<{ missingFiles: number }> {
  if (!(await listTables(db)).includes('migrations'))
    throw new StartupError('This database is empty. Check DATA_DIR and DATABASE_URL.');
  const snapshot = (add: AddEntry): Promise<string[]> => transaction(() => addRows(db, clock, add));
  let missingFiles = 0;
  await writeArchive(destination, async (add) => {
    const fileIds = await (engine.kind === 'borrowed'
      ? throughMemory(add, snapshot)
      : snapshot(add));
    for (const id of fileIds) {
      const bytes = await readIfPresent(files, id);
      if (bytes) await add({ name: `files/${id}`, bytes });
      else missingFiles += 1;
    }
  });
  return { missingFiles };
}
