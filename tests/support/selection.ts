import { activityEndpoints } from '#domain/activities/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { quotaEndpoints } from '#domain/quotas/contract.ts';
import { reviewEndpoints } from '#domain/reviews/contract.ts';
import { versionOf } from './activities.ts';
import { addInstitution, addUser } from './people.ts';

export const CRITERIA = [
  { name: 'Motivation', weight: 3 },
  { name: 'Grades', weight: 1 },
];

/** An institution, with the officer who confirms its students. */
export async function addPartner(campus) {
  const institution = await addInstitution(campus);
  return {
    ...institution,
    officer: await addUser(campus, { institution, roles: ['AcademicCoordinator'] }),
    addStudent: (overrides) => addUser(campus, { institution, ...overrides }),
  };
}

/** `shares` are pairs of an institution and its places. */
export async function setQuotas(organiser, { id }, shares, more) {
  return organiser.call(quotaEndpoints.set, {
    ...versionOf(await organiser.get(activityEndpoints, id)),
    quotas: shares.map(([institution, places]) => ({ institutionId: institution.id, places })),
    ...more,
  });
}

export function setCommittee(organiser, activity, reviewers, more) {
  return organiser.call(reviewEndpoints.setCommittee, {
    activityId: activity.id,
    expectedVersion: 0,
    reviewerIds: reviewers.map(({ id }) => id),
    criteria: CRITERIA,
    ...more,
  });
}

/** Runs a command on an enrollment as the caller now sees it. */
export async function act(caller, endpoint, { id }, more) {
  return caller.call(endpoint, {
    ...versionOf(await caller.get(enrollmentEndpoints, id)),
    ...more,
  });
}

export const score = (reviewer, enrollment, marks, comment) =>
  act(reviewer, reviewEndpoints.score, enrollment, { marks, comment });
