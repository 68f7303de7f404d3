import type { ColumnType, Generated } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { MeetingChange, PlannedMeeting } from '#domain/timetable/changes.ts';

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
    /** One batch of edits. */
    timetableNotices: {
      id: string;
      activityId: string;
      /** The timetable before the first edit. Null once the participants have been told. */
      earlier: ColumnType<PlannedMeeting[] | null, string, null>;
      dueAt: Instant;
      /** The first few of `changeCount`. */
      changes: ColumnType<MeetingChange[], never, string>;
      changeCount: Generated<number>;
    };
  }
}
