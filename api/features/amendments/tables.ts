import type { Generated, JSONColumnType } from 'kysely';
import type { FieldChange } from '#domain/amendments/changes.ts';
import type { AmendmentStatus } from '#domain/amendments/lifecycle.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface AmendmentTable {
  number: Generated<number>;
  /** The amended item, of any kind. Its row is the lock for its amendments. */
  subjectId: string;
  status: AmendmentStatus;
  changes: JSONColumnType<FieldChange[]>;
  rejectionReason: string | null;
  proposerId: string;
  /** Whether a service key proposed it in their name. */
  isThroughKey: boolean;
  proposedAt: Instant;
  decidedAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    amendments: AmendmentTable;
  }
}
