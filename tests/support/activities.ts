import { activityAmendmentEndpoints } from '#domain/activities/amending.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { badgeEndpoints } from '#domain/badges/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';

/** Open for applications when the clock starts, and held from 1 to 10 April. */
export const COMPLETE_ACTIVITY = {
  title: 'Summer school',
  communityId: GLOBAL_COMMUNITY_ID,
  shortDescription: 'Short.',
  description: 'Long.',
  offerType: 'Course',
  sdgs: ['QualityEducation', 'ClimateAction'],
  participationMode: 'Remote',
  languages: ['English'],
  ectsCredits: 3,
  eqfLevel: 7,
  offerStartDate: '2027-02-20',
  offerEndDate: '2027-03-15',
  periodStartDate: '2027-04-01',
  periodEndDate: '2027-04-10',
};

export const AFTER_THE_ACTIVITY = '2027-04-11T10:00:00Z';

export const GRADES = [
  { sdg: 'QualityEducation', grade: 4 },
  { sdg: 'ClimateAction', grade: 2 },
];

export const versionOf = ({ id, version }) => ({ id, expectedVersion: version });

export async function publishActivity({ coordinator, approver }, overrides = {}) {
  const submitted = await coordinator.call(activityEndpoints.create, {
    ...COMPLETE_ACTIVITY,
    ...overrides,
    submitForApproval: true,
  });
  return approver.call(activityEndpoints.approve, versionOf(submitted));
}

export async function amendActivity({ coordinator, approver }, { id }, fields) {
  const proposed = await coordinator.call(activityAmendmentEndpoints.propose, {
    ...versionOf(await coordinator.get(activityEndpoints, id)),
    ...fields,
  });
  return approver.call(activityAmendmentEndpoints.approve, versionOf(proposed));
}

export async function publishBadge({ coordinator, approver }, activity, overrides = {}) {
  const badge = {
    activityId: activity.id,
    name: 'Școală de vară',
    description: 'Did well.',
    criteria: 'Attend.',
    ...overrides,
  };
  const submitted = await coordinator.call(badgeEndpoints.create, {
    ...badge,
    submitForApproval: true,
  });
  return approver.call(badgeEndpoints.approve, versionOf(submitted));
}

export function apply(student, activity, overrides = {}) {
  return student.call(enrollmentEndpoints.apply, {
    activityId: activity.id,
    reason: 'To learn.',
    acceptedTerms: true,
    ...overrides,
  });
}

/** Takes a student through a new activity with a badge, and leaves the clock after its end. */
export async function participate(campus, staff, student, badgeOverrides) {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const badge = await publishBadge(staff, activity, badgeOverrides);
  const enrolled = await apply(student, activity);
  campus.clock.set(AFTER_THE_ACTIVITY);
  const enrollment = await staff.coordinator.call(enrollmentEndpoints.markAttendance, {
    ...versionOf(enrolled),
    participated: true,
  });
  return { activity, badge, enrollment };
}

export async function award(campus, staff, student, badgeOverrides) {
  const { enrollment } = await participate(campus, staff, student, badgeOverrides);
  return staff.coordinator.call(assertionEndpoints.issue, {
    enrollmentId: enrollment.id,
    grades: GRADES,
  });
}
