import type { ConfirmationStatus } from '#domain/enrollments/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** An enrollment has a row only where its university's word is needed, or has been given. */
    homeConfirmations: {
      enrollmentId: string;
      applicantId: string;
      status: ConfirmationStatus;
      reason: string | null;
      decidedAt: Instant | null;
      /** Null once the university has decided, or been reminded. */
      remindAt: Instant | null;
    };
  }
}
