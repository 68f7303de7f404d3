import { expect, test } from 'vitest';
import { activityAmendmentEndpoints as amendments } from '#domain/activities/amending.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { confirmationEndpoints as confirmations } from '#domain/confirmations/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { quotaEndpoints as quotas } from '#domain/quotas/contract.ts';
import {
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import { act, addPartner, setQuotas } from '#tests/support/selection.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const [north, south] = [await addPartner(campus), await addPartner(campus)];

const statesOf = async (...applied) =>
  Promise.all(applied.map(async ({ id }) => (await coordinator.get(enrollments, id)).state));
async function applyFrom(activity, ...partners) {
  const applied = [];
  for (const partner of partners)
    applied.push(await apply(await (partner?.addStudent() ?? addUser(campus)), activity));
  return applied;
}
async function shared(fields, more) {
  const activity = await publishActivity(staff, { maximumEnrollments: 3, ...fields });
  return setQuotas(
    coordinator,
    activity,
    [
      [north, 1],
      [south, 1],
    ],
    more,
  );
}

test('no decision or invitation passes a quota, and others get only the places outside them', async () => {
  const activity = await shared();
  const applied = await applyFrom(activity, north, north, null, null);
  const outcomes = [];
  for (const each of applied)
    outcomes.push(await refusal(act(coordinator, enrollments.accept, each)));
  expect(outcomes).toEqual([null, 'QUOTA_FULL', null, 'QUOTA_FULL']);
  expect(
    await refusal(
      coordinator.call(enrollments.invite, { activityId: activity.id, userId: north.officer.id }),
    ),
  ).toBe('QUOTA_FULL');
  const { data } = await campus.visitor.graphql(
    `{ activity(id: "${activity.id}") { quotas { institution { id } places held } } }`,
  );
  expect(data.activity.quotas).toEqual([
    { institution: { id: north.id }, places: 1, held: 1 },
    { institution: { id: south.id }, places: 1, held: 0 },
  ]);
});

test('a freed or moved place goes to the first who fits, and a released one to anyone', async () => {
  const activity = await shared({ applicationFlow: 'AutoEnrollment' });
  const [first, second, third, other, next] = await applyFrom(
    activity,
    north,
    north,
    north,
    south,
    south,
  );
  expect(await statesOf(first, second, third, other, next)).toEqual([
    'Enrolled',
    'Waiting',
    'Waiting',
    'Enrolled',
    'Waiting',
  ]);
  await act(coordinator, enrollments.reject, other);
  expect(await statesOf(second, next)).toEqual(['Waiting', 'Offered']);
  await act(coordinator, enrollments.reject, next);
  await setQuotas(coordinator, activity, [
    [north, 2],
    [south, 0],
  ]);
  expect(await statesOf(second, third)).toEqual(['Offered', 'Waiting']);
  await coordinator.call(quotas.release, versionOf(await coordinator.get(activities, activity.id)));
  expect(await statesOf(third)).toEqual(['Offered']);
});

test('quotas are released at the start of the day in the activity’s zone', async () => {
  const dated = await shared({}, { releaseDate: '2027-03-05' });
  for (const [moment, count] of [
    ['2027-03-04T21:59:00Z', 2],
    ['2027-03-04T22:00:00Z', 0],
  ]) {
    campus.clock.set(moment);
    await campus.api.sweep();
    expect((await coordinator.get(activities, dated.id)).quotas).toHaveLength(count);
  }
});

test('quotas stay within the total and above what is held, through amendments too', async () => {
  const activity = await shared({ applicationFlow: 'AutoEnrollment' });
  await applyFrom(activity, north, null);
  expect(await refusal(setQuotas(coordinator, activity, [[north, 0]]))).toBe(
    'FEWER_PLACES_THAN_HELD',
  );
  expect(
    await refusal(
      setQuotas(coordinator, activity, [
        [north, 2],
        [south, 1],
      ]),
    ),
  ).toBe('QUOTAS_OVER_TOTAL');
  expect(
    await refusal(
      setQuotas(coordinator, activity, [
        [north, 1],
        [north, 1],
      ]),
    ),
  ).toBe('LISTED_TWICE');
  expect(
    await refusal(
      coordinator.call(amendments.propose, { ...versionOf(activity), maximumEnrollments: 2 }),
    ),
  ).toBe('QUOTAS_OVER_TOTAL');
});

test('a place waits for the home university, which is told, reminded once, and may change its mind', async () => {
  const partner = await addPartner(campus);
  const activity = await publishActivity(staff, { title: 'Rivers', needsHomeConfirmation: true });
  const student = await partner.addStudent();
  const enrollment = await apply(student, activity);
  const accept = () => refusal(act(coordinator, enrollments.accept, enrollment));
  expect(await accept()).toBe('AWAITS_HOME_CONFIRMATION');
  for (const days of [4, 1, 5]) {
    campus.clock.advance(days * DAY);
    await campus.api.sweep();
  }
  expect(await campus.subjectsTo(partner.officer)).toEqual([
    expect.stringContaining('needs your confirmation'),
    expect.stringContaining('five days'),
  ]);

  await act(partner.officer, confirmations.refuse, enrollment, { reason: 'Exams.' });
  expect(await accept()).toBe('REFUSED_BY_HOME');
  expect((await campus.mailTo(student.email)).at(-1).text).toContain('Exams.');
  await act(coordinator, enrollments.waitlist, enrollment);
  expect(await statesOf(enrollment)).toEqual(['Waiting']);
  await act(partner.officer, confirmations.confirm, enrollment);
  expect(await statesOf(enrollment)).toEqual(['Offered']);
  expect(
    await refusal(act(partner.officer, confirmations.refuse, enrollment, { reason: 'No.' })),
  ).toBe('WRONG_STATE');
});

test('the host’s people and those of no university skip it, and a waiver or an invitation is recorded', async () => {
  const activity = await publishActivity(staff, { needsHomeConfirmation: true });
  const local = await apply(await addUser(campus, { institution: staff.institution }), activity);
  const [external, visiting] = await applyFrom(activity, null, north);
  expect([local.homeConfirmation, external.homeConfirmation]).toEqual([null, null]);
  expect(
    (await act(coordinator, confirmations.waive, visiting, { reason: 'By phone.' }))
      .homeConfirmation,
  ).toEqual({
    status: 'Waived',
    reason: 'By phone.',
    decidedAt: campus.clock.now(),
  });
  const invited = await coordinator.call(enrollments.invite, {
    activityId: activity.id,
    userId: (await north.addStudent()).id,
  });
  expect(invited.homeConfirmation.status).toBe('Waived');
});

test('an amendment begins and ends the asking, which automatic enrollment cannot have', async () => {
  const activity = await publishActivity(staff);
  const [{ id }] = await applyFrom(activity, north);
  expect(await north.officer.get(enrollments, id)).toMatchObject({
    reason: null,
    homeConfirmation: null,
  });
  await amendActivity(staff, activity, { needsHomeConfirmation: true });
  expect(await north.officer.get(enrollments, id)).toMatchObject({
    reason: 'To learn.',
    homeConfirmation: { status: 'Pending' },
  });
  expect(await south.officer.get(enrollments, id)).toBeUndefined();
  await amendActivity(staff, activity, { needsHomeConfirmation: false });
  expect((await coordinator.get(enrollments, id)).homeConfirmation).toBeNull();
  const automatic = {
    ...COMPLETE_ACTIVITY,
    needsHomeConfirmation: true,
    applicationFlow: 'AutoEnrollment',
    submitForApproval: true,
  };
  expect(await refusal(coordinator.call(activities.create, automatic))).toBe('NEEDS_APPROVAL_FLOW');
});
