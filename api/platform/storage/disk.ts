import { access, constants, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal } from '#domain/platform/errors.ts';
import type { FileStore } from './file-store.ts';
import { hasRoom } from './room.ts';

async function syncDirectory(path: string): Promise<void> {
  // Windows cannot open a directory, and journals a rename on its own.
  if (process.platform === 'win32') return;
  const directory = await open(path, 'r');
  await directory.sync().finally(() => directory.close());
}

export function diskStore(root: string): FileStore {
  // Subdirectories keep any one listing short.
  const pathOf = (key: string): string => join(root, key.slice(-2), key);

  return {
    async put(key, bytes) {
      if (!hasRoom(dirname(root))) throw new Refusal('STORAGE_FULL');
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(`${path}.part`, bytes, { flush: true, mode: 0o600 });
      await rename(`${path}.part`, path);
      await syncDirectory(dirname(path));
    },
    async open(key) {
      const file = await open(pathOf(key), 'r').catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ENOENT' ? new Refusal('NOT_FOUND') : error;
      });
      return file.createReadStream();
    },
    remove: (key) => rm(pathOf(key), { force: true }),
    ping: () => access(dirname(root), constants.W_OK),
    close() {},
  };
}
