import type { ColumnType } from 'kysely';
import type { Question } from '#domain/activities/questions.ts';
import type { formEndpoints } from '#domain/forms/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Instant } from '#domain/platform/time.ts';

export type DraftContent = Omit<InputOf<typeof formEndpoints.saveDraft>, 'activityId'>;

export interface StoredAnswer {
  enrollmentId: string;
  key: string;
  applicantId: string;
  /** As it was asked. */
  question: Question;
  /** True if its question has been sensitive at any time since. */
  isSensitive: boolean;
  entries: string[];
  fileId: string | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    answers: StoredAnswer;
    applicationDrafts: {
      applicantId: string;
      activityId: string;
      content: ColumnType<DraftContent, string, string>;
      savedAt: Instant;
    };
  }
}
