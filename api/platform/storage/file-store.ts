import type { Readable } from 'node:stream';

/**
 * Where the bytes of uploads live. Keys are ids that we made, never a user's text. A store that
 * cannot be reached refuses with UNAVAILABLE.
 */
export interface FileStore {
  /** Resolves once the bytes would survive a power cut. */
  put(key: string, bytes: Buffer): Promise<void>;
  /** Refuses with NOT_FOUND when the key holds nothing. */
  open(key: string): Promise<Readable>;
  /** Succeeds when the key already holds nothing, so it is safe to repeat. */
  remove(key: string): Promise<void>;
  /** Resolves when the store can be used. */
  ping(): Promise<void>;
  close(): void;
}
