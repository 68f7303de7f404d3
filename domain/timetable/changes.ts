import type { Instant } from '../platform/time.ts';
import type { Meeting } from './contract.ts';

export type PlannedMeeting = Pick<
  Meeting,
  'id' | 'title' | 'startsAt' | 'endsAt' | 'location' | 'joinUrl'
>;

/** It leaves the link out, because whoever is told may no longer be allowed to join. */
export type ToldMeeting = Omit<PlannedMeeting, 'id' | 'joinUrl'> & { isOnline: boolean };

export interface MeetingChange {
  was: ToldMeeting | null;
  now: ToldMeeting | null;
  isLinkChanged: boolean;
}

const FIELDS = ['title', 'startsAt', 'endsAt', 'location', 'joinUrl'] as const;

function told(meeting?: PlannedMeeting): ToldMeeting | null {
  if (!meeting) return null;
  const { title, startsAt, endsAt, location, joinUrl } = meeting;
  return { title, startsAt, endsAt, location, isOnline: joinUrl !== null };
}

/** What a batch of edits came to, from the earliest meeting. One that was and is over is no news. */
export function changesOfTimetable(
  earlier: readonly PlannedMeeting[],
  later: readonly PlannedMeeting[],
  moment: Instant,
): MeetingChange[] {
  const [before, after] = [earlier, later].map(
    (meetings) => new Map(meetings.map((meeting) => [meeting.id, meeting])),
  );
  const inOrder = [...new Map([...earlier, ...later].map(({ id, startsAt }) => [id, startsAt]))];
  return inOrder
    .toSorted(([, one], [, other]) => one.localeCompare(other))
    .flatMap(([id]) => {
      const [was, now] = [before?.get(id), after?.get(id)];
      const isSame = FIELDS.every((field) => was?.[field] === now?.[field]);
      const isOver = [was, now].every((each) => !each || each.endsAt <= moment);
      if (isSame || isOver) return [];
      return { was: told(was), now: told(now), isLinkChanged: was?.joinUrl !== now?.joinUrl };
    });
}
