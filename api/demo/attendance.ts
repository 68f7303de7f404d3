import { newId } from '#domain/platform/ids.ts';
import { after, MINUTE } from '#domain/platform/time.ts';
import { getActivity } from '../features/activities/queries/read.ts';
import { getPlan } from '../features/attendance/queries/plans.ts';
import { setAttendance } from '../features/attendance/settings.ts';
import { insertRows } from '../platform/db/sets.ts';
import { COMING_TALK } from './content/timetables.ts';
import type { Cast } from './people.ts';
import { DEMO_ZONE, type Stage } from './stage.ts';
import { stageActivity, type StagedActivity } from './timetables.ts';

const OPEN_DAY = {
  ...COMING_TALK,
  title: 'Open Day at the Marine Station',
  shortDescription: 'Laboratories, boats and short talks, on site and streamed.',
  startTime: null,
  endTime: null,
  // In its host's zone, today can be over already.
  timeZone: DEMO_ZONE,
};

/** Most people miss a meeting at most, and the last one misses two in three. */
async function attend({ system }: Stage, { id, participants }: StagedActivity): Promise<void> {
  const { occasions } = await getPlan(system, await getActivity(system, id));
  const past = occasions.filter(({ endsAt }) => endsAt < system.clock.now());
  const rows = past.flatMap(({ occasionId, startsAt, isOnSite }, turn) =>
    participants.flatMap(({ student, enrollmentId }, seat) => {
      const isAway = seat === participants.length - 1 ? turn % 3 > 0 : seat === turn + 1;
      if (isAway) return [];
      return {
        id: newId('CheckIn'),
        enrollmentId,
        occasionId,
        activityId: id,
        meetingId: occasionId,
        applicantId: student.userId,
        method: isOnSite ? ('Ticket' as const) : ('Code' as const),
        checkedInAt: after(startsAt, (seat - 5) * MINUTE),
      };
    }),
  );
  await insertRows(system.db, 'checkIns', rows);
}

/** Two registers, and an open day whose door can be tried today. The CommunityModerator helps at it. */
export async function seedAttendance(
  stage: Stage,
  cast: Cast,
  { programme, seminar, talk }: Record<'programme' | 'seminar' | 'talk', StagedActivity>,
): Promise<void> {
  const { ActivityCoordinator: organiser, CommunityModerator: helper } = cast.accounts;
  const set = ({ id, days }: StagedActivity, rules: object): Promise<unknown> =>
    setAttendance(stage.as(organiser, days.opens + 3), {
      activityId: id,
      expectedVersion: 0,
      ...rules,
    });
  for (const course of [programme, seminar]) {
    await set(course, { minimumPercent: 75 });
    await attend(stage, course);
  }
  const openDay = await stageActivity(stage, cast, OPEN_DAY, { opens: -10, starts: 0, ends: 0 });
  for (const event of [talk, openDay]) await set(event, { helperIds: [helper.userId] });
}
