import type { ColumnType, Generated } from 'kysely';
import type { Criterion, Score } from '#domain/reviews/contract.ts';

export interface StoredScore extends Score {
  id: string;
  enrollmentId: string;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    committees: {
      activityId: string;
      version: Generated<number>;
      criteria: ColumnType<Criterion[], string, string>;
    };
    reviewers: { userId: string; activityId: string };
    scores: StoredScore;
  }
}
