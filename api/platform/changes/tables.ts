import type { Generated } from 'kysely';
import type { ChangeType, LoggedType } from '#domain/changes/vocabulary.ts';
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
      type: LoggedType;
      entityId: string;
      /** The institution that its student has just left, whose keys may have lost sight of it. */
      formerInstitutionId: string | null;
      occurredAt: Instant;
    };
  }
}
