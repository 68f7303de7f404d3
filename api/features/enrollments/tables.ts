import type { ColumnType, Generated } from 'kysely';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { EnrollmentState, OwnerStatus } from '#domain/enrollments/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Gender, StudyLevel } from '#domain/users/vocabulary.ts';

export interface EnrollmentTable {
  id: string;
  version: Generated<number>;
  activityId: string;
  applicantId: string;
  state: EnrollmentState;
  /** Stored, because a withdrawal keeps whichever it had. */
  ownerStatus: OwnerStatus;
  reason: string | null;
  notes: string | null;
  organiserNotes: string | null;
  notesVersion: Generated<number>;
  fileId: string | null;
  termsVersion: number | null;
  grades: ColumnType<SdgGrade[] | null, string | undefined, string>;
  rejectionReason: string | null;
  /** Orders the waiting list. It has gaps, so a position is counted from it. */
  waitingRank: number | null;
  offerExpiresAt: Instant | null;
  /** When the offer would lapse if the activity went on. Null for a walk-in's, which outlasts it. */
  offerDueAt: Instant | null;
  /** Its waiting rank when the activity's end or cancellation closed it, and 0 for an offer. */
  rankAtClose: number | null;
  appliedAt: Instant;
  /** As it was on applying, so that a later move changes no quota. */
  homeInstitutionId: string | null;
  studyLevel: StudyLevel | null;
  /** As it was on first applying, for the report alone. */
  gender: Generated<Gender>;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    enrollments: EnrollmentTable;
  }
}
