import type { KeyScope } from '#domain/platform/key-scopes.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface ServiceKeyTable {
  id: string;
  name: string;
  secretHash: string;
  scopes: KeyScope[];
  institutionId: string | null;
  isForOwnStudents: boolean;
  /** Where the change log ended when it was made. */
  logPosition: number;
  createdAt: Instant;
  expiresAt: Instant | null;
  revokedAt: Instant | null;
  lastUsedAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    serviceKeys: ServiceKeyTable;
  }
}
