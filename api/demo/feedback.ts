import { asking } from '../features/feedback/asking.ts';
import { findRequests } from '../features/feedback/queries/requests.ts';
import { giveFeedback } from '../features/feedback/service.ts';
import { nth, type Stage } from './stage.ts';
import type { StagedActivity } from './timetables.ts';

const ANSWERS: [rating: number, comment: string | null][] = [
  [5, 'The field week made sense of everything that we had read online.'],
  [4, 'Good teams across universities. Ninety minutes on a weekday evening is a little long.'],
  [5, null],
  [3, 'Please send the travel details earlier next time.'],
  [4, 'More time with the data, and less with slides.'],
  [5, 'Measuring the dunes ourselves was the best day of my term.'],
  [4, null],
  [2, 'The first online evenings repeated my own courses.'],
];

/** The demo's Student, who comes first, has been asked and has yet to answer. */
export async function seedFeedback(
  stage: Stage,
  { days, participants }: StagedActivity,
): Promise<void> {
  const day = days.ends + 2;
  await asking.run({ ...stage.system, clock: stage.as(nth(participants, 0).student, day).clock });
  const unused = [...ANSWERS];
  for (const { student, enrollmentId } of participants.slice(1)) {
    const ctx = stage.as(student, day);
    const [request] = await findRequests(ctx, [enrollmentId]);
    const answer = request?.isOpen && unused.shift();
    if (answer) await giveFeedback(ctx, { enrollmentId, rating: answer[0], comment: answer[1] });
  }
}
