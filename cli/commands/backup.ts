import type { Logger } from 'pino';
import type { Storage } from '#api/open.ts';
import { StartupError } from '#common/server/startup-error.ts';
import { systemClock } from '#domain/platform/time.ts';
import { apiConfig } from '../configs.ts';
import { prepare } from '../process.ts';

async function withStorage<Result>(
  work: (storage: Storage, log: Logger) => Promise<Result>,
): Promise<Result> {
  const { settings, log } = prepare();
  const { openStorage } = await import('#api/open.ts');
  const storage = await openStorage(apiConfig(settings, {}), log);
  try {
    return await work(storage, log);
  } catch (error) {
    // A full disk or a missing directory is the operator's to mend, and needs no stack trace.
    throw error instanceof Error && 'syscall' in error ? new StartupError(error.message) : error;
  } finally {
    await storage.close();
  }
}

export async function backup(path: string): Promise<void> {
  const { backUp } = await import('#api/backup/backup.ts');
  const { missingFiles } = await withStorage((storage) => backUp(storage, path, systemClock));
  console.log(`Wrote ${path}. It holds personal data and the signing keys, so keep it safe.`);
  if (missingFiles > 0) {
    throw new StartupError(
      `It lacks ${missingFiles} of the uploads, which were not in the store. If none was being erased just then, check DATA_DIR and S3_URL.`,
    );
  }
}

export async function restore(path: string): Promise<void> {
  const { checkBackup, restore: fill } = await import('#api/backup/restore.ts');
  const manifest = await checkBackup(path);
  await withStorage((storage, log) => fill(storage, { path, manifest }, log));
  console.log(`Restored the backup of ${manifest.createdAt}.`);
}
