import type { FilePurpose } from '#domain/files/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface StoredFile {
  id: string;
  purpose: FilePurpose;
  name: string;
  contentType: string;
  size: number;
  uploaderId: string | null;
  createdAt: Instant;
  /** Null until a scanner has seen it. */
  scanResult: 'Clean' | 'Infected' | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    files: StoredFile & { unusedSince: Instant | null };
  }
}
