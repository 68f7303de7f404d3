import type { Generated } from 'kysely';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** Who has been asked, or has answered before being asked. */
    feedbackRequests: { enrollmentId: string; applicantId: string; isAnswered: Generated<boolean> };
    /** It has neither a writer nor a time, and its id is random. */
    feedbackAnswers: {
      id: string;
      activityId: string;
      rating: number;
      comment: string | null;
      isShown: Generated<boolean>;
    };
  }
}
