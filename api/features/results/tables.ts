import type { ColumnType, Generated } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { Transcript } from '#domain/transcripts/contract.ts';

/** What a transcript says beside the outcome. */
export type Particulars = Omit<Transcript, 'isPassed' | 'mark' | 'credits' | 'url'>;

interface Outcome {
  enrollmentId: string;
  applicantId: string;
  isPassed: boolean;
  mark: string | null;
  /** 0 for someone who failed. */
  credits: number;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** A scale is a range of numbers, or a list of names. With neither, no marks are given. */
    resultSheets: {
      activityId: string;
      version: Generated<number>;
      lowest: number | null;
      highest: number | null;
      names: string[];
      /** Spares each read of an enrollment a search through all the others. */
      hasResults: Generated<boolean>;
    };
    results: Outcome & {
      version: Generated<number>;
      /** Until then it is the organisers' draft, which nobody else may see or count. */
      releasedAt: Instant | null;
      /** What its transcript is checked by. Given on release, and anew with each correction. */
      code: string | null;
      particulars: ColumnType<Particulars | null, never, never>;
    };
    /** A released result as it stood before a correction. */
    resultCorrections: Outcome & {
      code: string;
      version: number;
      /** The recognition that the correction reopened. */
      recognisedCredits: number | null;
      reason: string;
      correctedAt: Instant;
    };
    /** The home university's decision on a released pass. */
    recognitions: {
      enrollmentId: string;
      applicantId: string;
      /** At most those earned. 0 when it recognises none, and the reason then says why. */
      credits: number;
      reason: string | null;
      decidedAt: Instant;
    };
  }
}
