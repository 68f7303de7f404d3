import { answerEnquiry, sendEnquiry } from '../features/enquiries/service.ts';
import { saveSearch, setSaved } from '../features/saves/service.ts';
import { updateAccount } from '../features/users/queries.ts';
import type { DemoActivity } from './activities.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** What the demo's student looks out for, and questions for its coordinator. */
export async function seedInterests(
  stage: Stage,
  { accounts, students }: Cast,
  activities: DemoActivity[],
): Promise<void> {
  const student = stage.as(accounts.Student, -2);
  await updateAccount(stage.system, accounts.Student.userId, {
    keywords: ['water', 'machine learning'],
  });
  for (const { activity } of activities.filter(({ phase }) => phase === 'announced').slice(0, 3))
    await setSaved(student, { activityId: activity.id, isSaved: true });
  await saveSearch(student, {
    name: 'Internships in English',
    filter: { offerTypes: ['Internship'], languages: ['English'] },
  });

  const own = activities.filter(
    ({ phase, coordinator }) => phase === 'open' && coordinator === accounts.ActivityCoordinator,
  );
  const { id } = await sendEnquiry(student, {
    activityId: nth(own, 0).activity.id,
    question: 'Can I take part if my exams end a day after it begins?',
  });
  await answerEnquiry(stage.as(accounts.ActivityCoordinator, -1), {
    id,
    answer: 'Yes. Tell us in your application, and we will send you the first day’s material.',
  });
  await sendEnquiry(stage.as(nth(students, 9), -1), {
    activityId: nth(own, 1).activity.id,
    question: 'Is the building accessible by wheelchair?',
  });
}
