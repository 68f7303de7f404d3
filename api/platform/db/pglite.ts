import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { PARSERS } from './parsers.ts';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite never syncs on its own, so a power cut would lose acknowledged writes. */
async function openSynced(dataDir: string): Promise<PGlite> {
  const pglite = await PGlite.create({
    dataDir,
    extensions: { pg_trgm, unaccent },
    parsers: PARSERS,
    startParams: PGlite.defaultStartParams.flatMap((parameter) =>
      parameter === '-F' ? ['-c', 'wal_sync_method=fsync'] : [parameter],
    ),
  });
  (pglite.Module.NODEFS as unknown as NodeFileSystem).stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  await pglite.exec(`set time zone 'UTC'`);
  return pglite;
}

export async function openPglite(directory: string): Promise<PGlite> {
  if (!existsSync(directory)) {
    // A kill during initialisation leaves a directory that cannot be opened, so it gets its name last.
    const unfinished = `${directory}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await openSynced(unfinished)).close();
    renameSync(unfinished, directory);
  }
  return openSynced(directory);
}
