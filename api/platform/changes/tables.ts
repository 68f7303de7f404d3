import type { Generated } from 'kysely';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';

declare module '../db/tables.ts' {
  interface Tables {
    auditEntries: {
      id: Generated<number>;
      type: ChangeType;
      entityId: string;
      actorId: string | null;
      personId: string | null;
      role: string | null;
      occurredAt: Instant;
    };
    changeLog: {
      id: Generated<number>;
      /** Null until the row has been numbered, after its commit. */
      position: number | null;
      type: ChangeType;
      entityId: string;
      occurredAt: Instant;
    };
  }
}
