import { actAs, addActivity, signUp } from './arrange.ts';

/** A demo university other than that of the demo's own accounts. */
export const PARTNER = { name: 'Elbwiesen Universität', domain: 'dresden.example' };

export const addPartnerPerson = (request, name) => signUp(request, name, undefined, PARTNER.domain);

export const idOf = async (request, person) =>
  (await (await actAs(request, person)).ask('{ viewer { id } }')).viewer.id;

export async function addHomeOfficer(request) {
  const officer = await addPartnerPerson(request, 'Hanna');
  const admin = await actAs(request, { role: 'Admin' });
  await admin('userRoleGrant', {
    userId: await idOf(request, officer),
    userRole: 'AcademicCoordinator',
  });
  return officer;
}

/** An activity with one application from the partner, which awaits its university and the demo's Admin as a reviewer. */
export async function addProgramme(request) {
  const activity = await addActivity(request, { needsHomeConfirmation: true });
  const admin = await actAs(request, { role: 'Admin' });
  await admin('committeeSet', {
    activityId: activity.id,
    expectedVersion: 0,
    reviewerIds: [await idOf(request, { role: 'Admin' })],
    criteria: [{ name: 'Overall', weight: 1 }],
  });
  const applicant = await addPartnerPerson(request, 'Ana');
  await (
    await actAs(request, applicant)
  )('enrollmentApply', { activityId: activity.id, reason: 'To learn.', acceptedTerms: true });
  return activity;
}
