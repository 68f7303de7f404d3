import { activityEndpoints } from '#domain/activities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { createActivity } from '../features/activities/drafts.ts';
import { approveActivity } from '../features/activities/review.ts';
import { sendAnnouncement } from '../features/announcements/service.ts';
import { applyToActivity } from '../features/enrollments/apply.ts';
import { decide } from '../features/enrollments/decisions.ts';
import { MOTIVATIONS } from './content/formats.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

const DECISIONS = [
  'accept',
  'accept',
  'accept',
  'waitlist',
  'waitlist',
  'waitlist',
  null,
  null,
] as const;
const DEMO_STUDENT_TURN = 4;

/** An oversubscribed workshop, which the demo's coordinator runs and its student waits for. */
export async function seedWaitingList(stage: Stage, { accounts, students }: Cast): Promise<void> {
  const draft = await createActivity(
    stage.as(accounts.ActivityCoordinator, -9),
    activityEndpoints.create.input.parse({
      title: 'A Night at the Observatory',
      communityId: GLOBAL_COMMUNITY_ID,
      offerType: 'Workshop',
      shortDescription:
        'Take your own images through a research telescope. The dome holds three guests.',
      description: 'Plan an observation, point the telescope, and leave with **your own data**.',
      sdgs: ['QualityEducation'],
      offerFields: ['PhysicalSciences'],
      keywords: ['astronomy'],
      languages: ['English'],
      participationMode: 'InPerson',
      location: 'The university observatory',
      offerStartDate: stage.date(-7),
      offerEndDate: stage.date(14),
      periodStartDate: stage.date(21),
      periodEndDate: stage.date(21),
      startTime: '20:00',
      endTime: '23:30',
      maximumEnrollments: 3,
      joinEmailBodyOverride:
        'Meet at the main gate at 19:45. The dome is not heated, so dress warmly.',
      submitForApproval: true,
    }),
  );
  const { id: activityId } = await approveActivity(stage.as(accounts.OfferApprover, -8), {
    id: draft.id,
    expectedVersion: draft.version,
  });

  const organiser = stage.as(accounts.ActivityCoordinator, -1);
  for (const [turn, decision] of DECISIONS.entries()) {
    const student = turn === DEMO_STUDENT_TURN ? accounts.Student : nth(students, 3 + turn * 8);
    const { id, version } = await applyToActivity(stage.as(student, -3), {
      activityId,
      reason: nth(MOTIVATIONS, turn),
      acceptedTerms: true,
    });
    if (decision) await decide(organiser, decision, { id, expectedVersion: version });
  }
  await sendAnnouncement(organiser, {
    activityId,
    subject: 'If it is cloudy',
    body: 'We will still meet, and work with images from last month.',
  });
  await sendAnnouncement(organiser, {
    activityId,
    subject: 'What to bring',
    body: 'A laptop, and a warm coat for the roof.',
  });
}
