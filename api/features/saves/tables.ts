import type { ColumnType } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { WatchedFilter } from '#domain/saves/contract.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    savedActivities: {
      userId: string;
      activityId: string;
      savedAt: Instant;
      /** The moments that its saver was told of. One that an amendment moves is news again. */
      toldOpensAt: Instant | null;
      toldClosesAt: Instant | null;
    };
    savedSearches: {
      id: string;
      userId: string;
      name: string;
      filter: ColumnType<WatchedFilter, string, string>;
      savedAt: Instant;
      /** Activities published up to this moment have been compared with it. */
      checkedUpTo: Instant;
    };
  }
}
