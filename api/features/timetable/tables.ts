import type { Generated } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** A meeting has a room, a joining link or both. */
    meetings: {
      id: string;
      activityId: string;
      version: Generated<number>;
      title: string;
      startsAt: Instant;
      endsAt: Instant;
      location: string | null;
      joinUrl: string | null;
      updatedAt: Instant;
      /** Null once the participants have been reminded. */
      remindAt: Instant | null;
    };
  }
}
