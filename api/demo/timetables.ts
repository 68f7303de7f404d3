import type { UserActor } from '#domain/access/actor.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { createActivity } from '../features/activities/drafts.ts';
import { approveActivity } from '../features/activities/review.ts';
import { createBadge } from '../features/badges/drafts.ts';
import { approveBadge } from '../features/badges/review.ts';
import { applyToActivity } from '../features/enrollments/apply.ts';
import { addMeetings } from '../features/timetable/planning.ts';
import {
  COMING_TALK,
  ENDED_PROGRAMME,
  ENDED_PROGRAMME_BADGE,
  FIELD_DAYS,
  RUNNING_SEMINAR,
} from './content/timetables.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** The demo's ActivityCoordinator runs it, and its participants are Enrolled, the demo's Student first. */
export interface StagedActivity {
  id: string;
  /** In days from today. */
  days: { opens: number; starts: number; ends: number };
  participants: { student: UserActor; enrollmentId: string }[];
}

const EVENING = { startTime: '17:00', endTime: '18:30' };

export async function stageActivity(
  stage: Stage,
  { accounts, students }: Cast,
  fields: object,
  days: StagedActivity['days'],
  plan?: (activityId: string) => Promise<unknown>,
): Promise<StagedActivity> {
  const draft = await createActivity(
    stage.as(accounts.ActivityCoordinator, days.opens - 2),
    activityEndpoints.create.input.parse({
      ...fields,
      offerStartDate: stage.date(days.opens),
      offerEndDate: stage.date(days.ends),
      periodStartDate: stage.date(days.starts),
      periodEndDate: stage.date(days.ends),
      submitForApproval: true,
    }),
  );
  const { id } = await approveActivity(stage.as(accounts.GlobalOfferApprover, days.opens - 1), {
    id: draft.id,
    expectedVersion: draft.version,
  });
  await plan?.(id);

  const participants: StagedActivity['participants'] = [];
  const others = Array.from({ length: 11 }, (_, turn) => nth(students, 4 + 3 * turn));
  for (const student of [accounts.Student, ...others]) {
    const enrollment = await applyToActivity(stage.as(student, days.opens + 2), {
      activityId: id,
      acceptedTerms: true,
    });
    participants.push({ student, enrollmentId: enrollment.id });
  }
  return { id, days, participants };
}

function stageProgramme(stage: Stage, cast: Cast): Promise<StagedActivity> {
  const days = { opens: -90, starts: -52, ends: -6 };
  return stageActivity(stage, cast, ENDED_PROGRAMME, days, async (activityId) => {
    const host = stage.as(cast.accounts.ActivityCoordinator, days.opens);
    const badge = await createBadge(host, {
      ...ENDED_PROGRAMME_BADGE,
      activityId,
      submitForApproval: true,
    });
    await approveBadge(stage.as(cast.accounts.GlobalOfferApprover, days.opens), {
      id: badge.id,
      expectedVersion: badge.version,
    });
    await addMeetings(host, {
      ...EVENING,
      activityId,
      title: 'Online evening',
      date: stage.date(days.starts),
      repeatWeeklyUntil: stage.date(days.starts + 35),
      joinUrl: 'https://meet.example/coasts',
    });
    for (const [index, title] of FIELD_DAYS.entries())
      await addMeetings(host, {
        activityId,
        title,
        date: stage.date(days.ends - FIELD_DAYS.length + 1 + index),
        startTime: '09:00',
        endTime: '16:00',
        location: 'Marine station',
      });
  });
}

function stageSeminar(stage: Stage, cast: Cast): Promise<StagedActivity> {
  const days = { opens: -30, starts: -13, ends: 36 };
  return stageActivity(stage, cast, RUNNING_SEMINAR, days, (activityId) =>
    addMeetings(stage.as(cast.accounts.ActivityCoordinator, days.opens), {
      ...EVENING,
      activityId,
      title: 'Reading evening',
      date: stage.date(days.starts),
      repeatWeeklyUntil: stage.date(days.ends),
      joinUrl: 'https://meet.example/reading',
    }),
  );
}

/** A blended programme that has just ended, a weekly seminar under way, and a talk with no timetable. */
export async function seedTimetables(
  stage: Stage,
  cast: Cast,
): Promise<Record<'programme' | 'seminar' | 'talk', StagedActivity>> {
  return {
    programme: await stageProgramme(stage, cast),
    seminar: await stageSeminar(stage, cast),
    talk: await stageActivity(stage, cast, COMING_TALK, { opens: -10, starts: 1, ends: 1 }),
  };
}
