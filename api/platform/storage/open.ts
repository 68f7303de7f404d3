import { join } from 'node:path';
import { StartupError } from '#common/server/startup-error.ts';
import type { ApiConfig } from '../config.ts';
import { diskStore } from './disk.ts';
import type { FileStore } from './file-store.ts';

export async function openFileStore({ s3, dataDir }: ApiConfig): Promise<FileStore> {
  if (!s3) return diskStore(join(dataDir, 'files'));

  // On demand, because the SDK is large.
  const { s3Store } = await import('./s3.ts');
  const store = s3Store(s3);
  try {
    await store.ping();
    return store;
  } catch (error) {
    store.close();
    const { code, $metadata } = (error as Error).cause as {
      code?: string;
      $metadata?: { httpStatusCode?: number };
    };
    throw new StartupError(
      `The bucket ${s3.bucket} cannot be used (${$metadata?.httpStatusCode ?? code}). Check that it exists, and check S3_URL and its keys.`,
    );
  }
}
