import { statfsSync } from 'node:fs';
import { Refusal } from '#domain/platform/errors.ts';

/** The embedded database hangs when it cannot make its next 16 MB log file, so we stop well before. */
export const RESERVE_MB = 64;

export function hasRoom(directory: string): boolean {
  const { bavail, bsize } = statfsSync(directory);
  return bavail * bsize >= RESERVE_MB * 2 ** 20;
}

export const isStorageFull = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'STORAGE_FULL';
