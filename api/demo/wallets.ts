import { listAssertions } from '../features/assertions/queries/list.ts';
import { reissueAssertion } from '../features/assertions/revocation.ts';
import { setOnProfile } from '../features/assertions/sharing.ts';
import { badgeAmendments } from '../features/badges/amendments.ts';
import { listBadges } from '../features/badges/queries/read.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** What happens to badges after they are issued: a profile, a correction and an amendment. */
export async function seedWallets(stage: Stage, { accounts }: Cast): Promise<void> {
  const student = stage.as(accounts.Student, -1);
  const { edges: held } = await listAssertions(student, { sortField: 'CreationDate' });
  for (const { node } of held.slice(0, 3))
    await setOnProfile(student, { id: node.id, isOnProfile: true });

  const corrected = nth(held, held.length - 1).node;
  await reissueAssertion(stage.as(accounts.Admin, -1), {
    id: corrected.id,
    reason: 'The final project was graded again.',
    grades: corrected.grades.map(({ sdg, grade }) => ({ sdg, grade: Math.min(5, grade + 1) })),
  });

  const coordinator = stage.as(accounts.ActivityCoordinator, -1);
  const { edges: badges } = await listBadges(coordinator, {
    sortField: 'CreationDate',
    first: 100,
  });
  const { id, version } = nth(
    badges.filter(({ node }) => node.allowedActions.includes('amend')),
    0,
  ).node;
  await badgeAmendments.propose(coordinator, {
    id,
    expectedVersion: version,
    assessment: 'A group project, graded by two tutors',
    qualityAssurance: 'The university’s internal review of courses',
  });
}
