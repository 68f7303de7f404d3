import { SYSTEM, type UserActor } from '#domain/access/actor.ts';
import { ATTENDED_STATES } from '#domain/enrollments/vocabulary.ts';
import { decide } from '../features/enrollments/decisions.ts';
import { listEnrollments } from '../features/enrollments/queries/list.ts';
import { getEnrollment } from '../features/enrollments/queries/read.ts';
import { recognise } from '../features/recognitions/decisions.ts';
import { saveDrafts, setScale } from '../features/results/drafts.ts';
import { findResults } from '../features/results/queries/read.ts';
import { correctResult, releaseResults } from '../features/results/release.ts';
import { findAccount } from '../features/users/queries.ts';
import { changeRows } from '../platform/db/sets.ts';
import type { DemoActivity } from './activities.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';
import type { StagedActivity } from './timetables.ts';

const NUMBERS = { scale: { lowest: 1, highest: 10 }, marks: ['9', '7.5', '8', '10', '6.5'] };
const LETTERS = { scale: { names: ['A', 'B', 'C', 'D', 'E', 'F'] }, marks: ['B', 'A', 'C'] };

/** By turns: all the credits, some, none, or no decision yet. */
const DECISIONS = [
  {},
  null,
  {},
  { share: 0.5, reason: 'Half of it repeats a module that you have already passed.' },
  {},
  { share: 0, reason: 'It was not in your learning agreement.' },
  {},
];

interface Course {
  activityId: string;
  organiser: UserActor;
  day: number;
  /** Varies the marks and the decisions. */
  turn: number;
  hasFailure?: boolean;
}

async function giveResults(stage: Stage, { activityId, turn, ...course }: Course): Promise<void> {
  const host = stage.as(course.organiser, course.day);
  const { edges } = await listEnrollments(host, {
    scope: 'Managed',
    activityId,
    states: ATTENDED_STATES,
    sortField: 'ApplicationDate',
    first: 100,
  });
  const ids = edges.map(({ node }) => node.id);
  if (ids.length === 0) return;
  const { scale, marks } = turn % 2 ? LETTERS : NUMBERS;
  const items = ids.map((id, seat) =>
    course.hasFailure && seat === 0
      ? { id, isPassed: false, mark: '4' }
      : { id, isPassed: true, mark: nth(marks, turn + seat) },
  );
  await setScale(host, { activityId, expectedVersion: 0, ...scale });
  await saveDrafts(host, { activityId, expectedVersion: 1, items });
  await releaseResults(host, { activityId, expectedVersion: 2 });

  // Only the first university has an officer who can sign in.
  const home = { ...stage.as(course.organiser, course.day + 1), actor: SYSTEM };
  for (const { id, version, credits, recognition } of await findResults(home, ids)) {
    const decision = nth(DECISIONS, turn + ids.indexOf(id));
    if (!recognition || !decision) continue;
    const { share = 1, reason } = decision;
    await recognise(home, { id, expectedVersion: version, credits: credits * share, reason });
  }
}

async function numberStudents({ system }: Stage, { accounts, students }: Cast): Promise<void> {
  const rows = [];
  for (const [index, { userId: id }] of [accounts.Student, ...students].entries())
    if (!(await findAccount(system, { id }))?.studentNumber)
      rows.push({ id, studentNumber: `DEMO-${4100 + index}` });
  await changeRows(system.db, 'users', rows);
}

/** Most of the programme's results are out. Those of the demo's Student and three more are still to come. */
async function concludeProgramme(
  stage: Stage,
  organiser: UserActor,
  { id: activityId, days, participants }: StagedActivity,
): Promise<void> {
  const [host, done] = [stage.as(organiser, days.ends + 1), participants.slice(3, -1)];
  for (const { enrollmentId: id } of done) {
    const { state, version } = await getEnrollment(host, id);
    if (state === 'Enrolled')
      await decide(host, 'markParticipated', { id, expectedVersion: version });
  }
  const day = days.ends + 2;
  await giveResults(stage, { activityId, organiser, day, turn: 0, hasFailure: true });
  for (const { id, version } of await findResults(host, [nth(done, 0).enrollmentId]))
    await correctResult(stage.as(organiser, day + 2), {
      id,
      expectedVersion: version,
      isPassed: true,
      mark: '8.5',
      reason: 'The field report had not been counted.',
    });
}

/** Results for two in three of the ended activities that have credits. */
export async function seedResults(
  stage: Stage,
  cast: Cast,
  activities: DemoActivity[],
  programme: StagedActivity,
): Promise<void> {
  await numberStudents(stage, cast);
  const ended = activities.filter(
    ({ phase, activity }) => phase === 'past' && activity.ectsCredits,
  );
  for (const [turn, { activity, coordinator: organiser, days, index }] of ended.entries())
    if (index % 3 > 0)
      await giveResults(stage, {
        activityId: activity.id,
        organiser,
        day: Math.min(days.ends + 4, -2),
        turn,
      });
  await concludeProgramme(stage, cast.accounts.ActivityCoordinator, programme);
}
