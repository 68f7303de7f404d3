import { buffer } from 'node:stream/consumers';
import { StartupError } from '#common/server/startup-error.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Clock } from '#domain/platform/time.ts';
import type { Storage } from '../open.ts';
import type { FileStore } from '../platform/storage/file-store.ts';
import { type AddEntry, writeArchive } from './archive.ts';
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

/** Copies the data as it is, without migrating it, so it can be run before an upgrade. */
export async function backUp(
  { database: { db, transaction }, files }: Storage,
  path: string,
  clock: Clock,
): Promise<{ missingFiles: number }> {
  let missingFiles = 0;
  await transaction(async () => {
    await freezeView(db);
    const tables = await listTables(db);
    if (!tables.includes('migrations'))
      throw new StartupError('This database is empty. Check DATA_DIR and DATABASE_URL.');
    const manifest: Manifest = {
      format: FORMAT,
      createdAt: clock.now(),
      migrations: await listMigrations(db),
    };

    await writeArchive(path, async (add) => {
      await add({ name: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest, null, 2)) });
      for (const table of tables) await addParts(add, `tables/${table}`, readRows(db, table));
      await addParts(add, JOBS, readUnfinishedJobs(db));
      for await (const ids of readFileIds(db)) {
        for (const id of ids) {
          const bytes = await readIfPresent(files, id);
          if (bytes) await add({ name: `files/${id}`, bytes });
          else missingFiles += 1;
        }
      }
    });
  });
  return { missingFiles };
}
