import type { Generated } from 'kysely';
import type { CheckIn } from '#domain/attendance/schemas.ts';

export interface StoredCheckIn extends CheckIn {
  id: string;
  enrollmentId: string;
  activityId: string;
  /** Null where the activity itself is the occasion. */
  meetingId: string | null;
  applicantId: string;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    attendanceRules: {
      activityId: string;
      version: Generated<number>;
      minimumPercent: number | null;
    };
    doorHelpers: { userId: string; activityId: string };
    checkIns: StoredCheckIn;
  }
}
