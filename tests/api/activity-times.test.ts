import { expect, test } from 'vitest';
import { settleLapsed } from '#api/features/enrollments/decisions.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { amendActivity, apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const current = ({ id }) => coordinator.get(enrollments, id);
const statesOf = async (all) => (await Promise.all(all.map(current))).map(({ state }) => state);

/** From 18:00 to 19:30 in Bucharest, which is three hours ahead of UTC in April. */
const TALK = {
  offerEndDate: '2027-04-01',
  periodEndDate: '2027-04-01',
  startTime: '18:00',
  endTime: '19:30',
  applicationFlow: 'AutoEnrollment',
};
const [MORNING, STARTS, ENDS] = ['05:00', '15:00', '16:30'].map(
  (time) => `2027-04-01T${time}:00.000Z`,
);

async function talkWith(count, fields) {
  const activity = await publishActivity(staff, { ...TALK, ...fields });
  const applied = [];
  for (let index = 0; index < count; index++) {
    const student = await addUser(campus);
    applied.push({ student, ...(await apply(student, activity)) });
  }
  return { activity, applied };
}

const withdraw = async (each) =>
  each.student.call(enrollments.withdraw, versionOf(await current(each)));

test('a talk takes applications until its end time, and is then past in every list', async () => {
  const { activity } = await talkWith(0, { title: 'Evening talk' });
  const listed = (activityAvailabilityFilter) =>
    campus.visitor.nodes(activities.list, { titlePattern: 'Evening', activityAvailabilityFilter });
  campus.clock.set('2027-04-01T16:29:00Z');
  expect((await apply(await addUser(campus), activity)).state).toBe('Enrolled');
  campus.clock.set(ENDS);
  expect(await refusal(apply(await addUser(campus), activity))).toBe('APPLICATIONS_CLOSED');
  expect(await listed('Passed')).toMatchObject([{ applicationStatus: 'Closed' }]);
  expect([await listed('Upcoming'), await listed('OpenForApplication')]).toEqual([[], []]);
});

test('one withdraws until a talk starts, and the offer that follows ends with the talk', async () => {
  const { applied } = await talkWith(3, { maximumEnrollments: 2 });
  campus.clock.set(MORNING);
  await withdraw(applied[0]);
  expect(await current(applied[2])).toMatchObject({ state: 'Offered', offerExpiresAt: ENDS });
  const mails = await campus.mailTo(applied[2].student.email);
  expect(mails.at(-1).text).toContain('01/04/2027 19:30 (Europe/Bucharest)');

  campus.clock.set(STARTS);
  expect(await refusal(withdraw(applied[1]))).toBe('TOO_LATE_TO_WITHDRAW');
  campus.clock.set(ENDS);
  const late = applied[2].student.call(enrollments.confirm, versionOf(await current(applied[2])));
  expect(await refusal(late)).toBe('OFFER_EXPIRED');
});

test('nobody is accepted after the end, even before their application is closed', async () => {
  const { applied } = await talkWith(1, { applicationFlow: 'MutualApproval' });
  campus.clock.set(ENDS);
  expect(await refusal(coordinator.call(enrollments.accept, versionOf(applied[0])))).toBe(
    'ACTIVITY_ENDED',
  );
});

test('a walk-in’s invitation outlasts the talk, and confirming it records the terms', async () => {
  const [{ activity }, guest] = [await talkWith(0), await addUser(campus)];
  campus.clock.set(STARTS);
  const offer = await coordinator.call(enrollments.invite, {
    activityId: activity.id,
    userId: guest.id,
  });
  expect(offer.offerExpiresAt).toBe('2027-04-04T15:00:00.000Z');
  campus.clock.set('2027-04-02T10:00:00Z');
  const confirm = (acceptedTerms) =>
    guest.call(enrollments.confirm, { ...versionOf(offer), acceptedTerms });
  expect(await refusal(confirm(false))).toBe('TERMS_NOT_ACCEPTED');
  expect(await confirm(undefined)).toMatchObject({ state: 'Enrolled', acceptedTerms: true });
});

test('an open offer is sent again with a new deadline, three times a day at most', async () => {
  const [{ activity }, guest] = [await talkWith(0), await addUser(campus)];
  const invite = () =>
    coordinator.call(enrollments.invite, {
      activityId: activity.id,
      userId: guest.id,
      sendAgain: true,
    });
  await invite();
  campus.clock.set('2027-03-02T10:00:00Z');
  expect((await invite()).offerExpiresAt).toBe('2027-03-05T10:00:00.000Z');
  expect(await campus.subjectsTo(guest)).toHaveLength(2);
  expect([await refusal(invite()), await refusal(invite()), await refusal(invite())]).toEqual([
    null,
    null,
    'RATE_LIMITED',
  ]);
});

test('once it has begun, a newcomer goes behind those who wait, and is told so beforehand', async () => {
  const { activity, applied } = await talkWith(2, { maximumEnrollments: 1 });
  campus.clock.set(STARTS);
  await coordinator.call(enrollments.reject, versionOf(applied[0]));
  expect(await campus.visitor.get(activities, activity.id)).toMatchObject({
    placesLeft: 1,
    joinsWaitingList: true,
  });
  expect(await apply(await addUser(campus), activity)).toMatchObject({
    state: 'Waiting',
    waitingPosition: 2,
  });
});

test('a full activity whose organisers decide promises no waiting list', async () => {
  const { activity, applied } = await talkWith(1, {
    applicationFlow: 'OwnerApproval',
    maximumEnrollments: 1,
  });
  await coordinator.call(enrollments.accept, versionOf(applied[0]));
  expect(await campus.visitor.get(activities, activity.id)).toMatchObject({
    applicationStatus: 'Full',
    joinsWaitingList: false,
  });
});

const POSTPONED = { periodStartDate: '2027-05-01', periodEndDate: '2027-05-01' };

test('postponing an ended activity gives back the offer and the queue, and tells them what changed', async () => {
  const { activity, applied } = await talkWith(4, { maximumEnrollments: 1 });
  await coordinator.call(enrollments.reorder, { ...versionOf(applied[3]), position: 2 });
  campus.clock.set(MORNING);
  await withdraw(applied[0]);
  campus.clock.set(ENDS);
  await settleLapsed(campus.ctx);
  expect(await statesOf(applied)).toEqual(['Withdrawn', 'Expired', 'NotSelected', 'NotSelected']);

  await amendActivity(staff, activity, { ...POSTPONED, joinEmailBodyOverride: 'Door code 4711.' });
  expect(await Promise.all(applied.map(current))).toMatchObject([
    { state: 'Withdrawn' },
    { state: 'Offered' },
    { state: 'Waiting', waitingPosition: 2 },
    { state: 'Waiting', waitingPosition: 1 },
  ]);
  const { text } = (await campus.mailTo(applied[2].student.email)).at(-1);
  expect(text).toContain('First day: 01/05/2027 (before: 01/04/2027)');
  expect(text).not.toContain('4711');
});

test('postponing gives undecided applications back to the organisers, and leaves the rejected', async () => {
  const { activity, applied } = await talkWith(2, { applicationFlow: 'OwnerApproval' });
  await coordinator.call(enrollments.reject, versionOf(applied[1]));
  campus.clock.set(ENDS);
  await settleLapsed(campus.ctx);
  await amendActivity(staff, activity, POSTPONED);
  expect(await statesOf(applied)).toEqual(['Applied', 'Rejected']);
});

test('an offer’s deadline follows the activity’s end in both directions', async () => {
  const { activity, applied } = await talkWith(1, { applicationFlow: 'MutualApproval' });
  campus.clock.set(MORNING);
  await coordinator.call(enrollments.accept, versionOf(applied[0]));
  await amendActivity(staff, activity, { endTime: '19:00' });
  expect((await current(applied[0])).offerExpiresAt).toBe('2027-04-01T16:00:00.000Z');
  await amendActivity(staff, activity, POSTPONED);
  expect((await current(applied[0])).offerExpiresAt).toBe('2027-04-04T05:00:00.000Z');
});
