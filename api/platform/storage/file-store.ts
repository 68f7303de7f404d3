import type { Readable } from 'node:stream';

/** Where the bytes of uploads live. Keys are ids that we made, never a user's text. */
export interface FileStore {
  /** Resolves once the bytes would survive a power cut. */
  put(key: string, bytes: Buffer): Promise<void>;
  open(key: string): Promise<Readable>;
}
