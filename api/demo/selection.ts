import { activityEndpoints } from '#domain/activities/contract.ts';
import { createActivity } from '../features/activities/drafts.ts';
import { approveActivity } from '../features/activities/review.ts';
import { addCoOrganiser } from '../features/activities/team.ts';
import { settle } from '../features/confirmations/decisions.ts';
import { applyToActivity } from '../features/enrollments/apply.ts';
import { setQuotas } from '../features/quotas/service.ts';
import { setCommittee } from '../features/reviews/committee.ts';
import { saveScore } from '../features/reviews/scoring.ts';
import { updateAccount } from '../features/users/queries.ts';
import { MOTIVATIONS } from './content/formats.ts';
import { CRITERIA, PROGRAMME } from './content/programme.ts';
import { addPerson, type Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

const [UNIVERSITIES, APPLICANTS_EACH] = [5, 3];

/** Hosted by the second university, so that the demo's own officers have students to confirm. */
async function publish(stage: Stage, { accounts, campuses }: Cast): Promise<string> {
  const host = stage.as(nth(campuses, 1).coordinator, -12);
  const institutionIds = campuses.slice(0, UNIVERSITIES).map(({ institution }) => institution.id);
  const draft = await createActivity(
    host,
    activityEndpoints.create.input.parse({
      ...PROGRAMME,
      institutionIds,
      eligibleInstitutionIds: institutionIds,
      offerStartDate: stage.date(-10),
      offerEndDate: stage.date(10),
      periodStartDate: stage.date(60),
      periodEndDate: stage.date(95),
      submitForApproval: true,
    }),
  );
  const { id, version } = await approveActivity(stage.as(accounts.GlobalOfferApprover, -11), {
    id: draft.id,
    expectedVersion: draft.version,
  });
  const shared = await setQuotas(host, {
    id,
    expectedVersion: version,
    quotas: institutionIds.map((institutionId) => ({ institutionId, places: 2 })),
    releaseDate: stage.date(30),
  });
  await addCoOrganiser(host, {
    id,
    expectedVersion: shared.version,
    userId: accounts.ActivityCoordinator.userId,
  });
  return id;
}

/** A joint programme in mid-selection. The demo's student can still apply to it. */
export async function seedSelection(stage: Stage, cast: Cast): Promise<void> {
  const { accounts, campuses, students } = cast;
  const activityId = await publish(stage, cast);
  const reviewers = [accounts.JointDegreeCoordinator, accounts.CommunityCoordinator];
  await setCommittee(stage.as(accounts.ActivityCoordinator, -9), {
    activityId,
    expectedVersion: 0,
    reviewerIds: reviewers.map(({ userId }) => userId),
    criteria: CRITERIA,
  });
  await updateAccount(stage.system, accounts.Student.userId, { studyLevel: 'Master' });

  let turn = 0;
  for (const [place, { institution, language }] of campuses.slice(0, UNIVERSITIES).entries()) {
    const officer = await addPerson(stage, {
      email: `registrar@${institution.domain}`,
      role: 'AcademicCoordinator',
      institutionId: institution.id,
      from: [language, 9],
    });
    for (const student of students
      .filter(({ institutionId }) => institutionId === institution.id)
      .slice(0, APPLICANTS_EACH)) {
      turn += 1;
      await updateAccount(stage.system, student.userId, {
        studyLevel: nth(['Bachelor', 'Master'], turn),
        studentNumber: `DEMO-${1000 + turn}`,
      });
      const { id, version, homeConfirmation } = await applyToActivity(stage.as(student, -4), {
        activityId,
        acceptedTerms: true,
        answers: [
          { key: 'motivation', values: [nth(MOTIVATIONS, turn)] },
          { key: 'languageLevel', values: [nth(['B2', 'C1', 'B2', 'C2'], turn)] },
          { key: 'swims', values: [String(turn % 4 > 0)] },
        ],
      });
      const application = { id, expectedVersion: version };
      if (homeConfirmation && place > 0 && turn % 5 > 0)
        await settle(stage.as(officer, -3), 'Confirmed', application);
      for (const [seat, reviewer] of reviewers.entries()) {
        const marks = [4 + ((turn * 3 + seat) % 7), 3 + ((turn * 5 + seat * 2) % 8)];
        if ((turn + seat) % 4 > 0)
          await saveScore(stage.as(reviewer, -2), { ...application, marks });
      }
    }
  }
}
