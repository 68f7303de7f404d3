import { expect, test } from 'vitest';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const addStudents = (count) => Promise.all(Array.from({ length: count }, () => addUser(campus)));
const current = ({ id }) => coordinator.get(enrollments, id);

test.each([
  ['OwnerApproval', 'Enrolled'],
  ['MutualApproval', 'Offered'],
])('under %s, accepting leads to %s', async (applicationFlow, state) => {
  const applied = await apply(
    await addUser(campus),
    await publishActivity(staff, { applicationFlow }),
  );
  expect(applied).toMatchObject({
    acceptedTerms: true,
    state: 'Applied',
    ownerStatus: 'Pending',
    applicantStatus: 'Pending',
  });
  expect(await coordinator.call(enrollments.accept, versionOf(applied))).toMatchObject({
    state,
    ownerStatus: 'Approved',
  });
});

test('an application is for the applicant and the organisers alone, and each is written to in their language', async () => {
  const [student, stranger] = [await addUser(campus, { language: 'ro' }), await addUser(campus)];
  const applied = await apply(student, await publishActivity(staff, { title: 'Private' }));
  expect(await stranger.get(enrollments, applied.id)).toBeUndefined();
  await expect(student.call(enrollments.accept, versionOf(applied))).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });

  await coordinator.call(enrollments.accept, versionOf(applied));
  expect(await campus.mailTo(student.email)).toMatchObject([{ subject: 'Ai un loc la „Private”' }]);
  expect((await campus.mailTo(coordinator.email)).map(({ subject }) => subject)).toContain(
    'There is a new application to “Private”',
  );
});

test('the window takes in all of its last day, in the activity’s zone', async () => {
  const [activity, [early, late]] = [await publishActivity(staff), await addStudents(2)];
  campus.clock.set('2027-03-15T23:30:00+02:00');
  expect((await apply(early, activity)).state).toBe('Applied');
  campus.clock.set('2027-03-16T00:00:00+02:00');
  await expect(apply(late, activity)).rejects.toMatchObject({ code: 'APPLICATIONS_CLOSED' });
});

test('of 20 who apply at once for one place, one gets it and the rest queue', async () => {
  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const results = await Promise.all(
    (await addStudents(20)).map((student) => apply(student, activity)),
  );
  expect(results.filter(({ state }) => state === 'Enrolled')).toHaveLength(1);
  expect(
    results.flatMap(({ waitingPosition }) => waitingPosition ?? []).toSorted((a, b) => a - b),
  ).toEqual(Array.from({ length: 19 }, (_, index) => index + 1));
});

test('a freed place is offered down the waiting list, and time closes what is left', async () => {
  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const students = await addStudents(4);
  const applied = [];
  for (const student of students) applied.push(await apply(student, activity));
  const states = async () => (await Promise.all(applied.map(current))).map(({ state }) => state);

  await students[0].call(enrollments.withdraw, versionOf(applied[0]));
  expect(await states()).toEqual(['Withdrawn', 'Offered', 'Waiting', 'Waiting']);

  campus.clock.advance(72 * HOUR);
  await expect(
    students[1].call(enrollments.confirm, versionOf(await current(applied[1]))),
  ).rejects.toMatchObject({ code: 'OFFER_EXPIRED' });
  await campus.api.sweep();
  await students[2].call(enrollments.confirm, versionOf(await current(applied[2])));

  campus.clock.set(AFTER_THE_ACTIVITY);
  await campus.api.sweep();
  expect(await states()).toEqual(['Withdrawn', 'Expired', 'Enrolled', 'NotSelected']);
});

test('a stale decision is refused, and sends no mail', async () => {
  const student = await addUser(campus);
  const applied = await apply(student, await publishActivity(staff));
  await student.call(enrollments.withdraw, versionOf(applied));
  await expect(coordinator.call(enrollments.accept, versionOf(applied))).rejects.toMatchObject({
    code: 'VERSION_CONFLICT',
  });
  expect(await campus.mailTo(student.email)).toEqual([]);
});

test('attendance waits for the last day', async () => {
  const enrolled = await apply(
    await addUser(campus),
    await publishActivity(staff, { applicationFlow: 'AutoEnrollment' }),
  );
  const mark = () =>
    coordinator.call(enrollments.markAttendance, { ...versionOf(enrolled), participated: true });
  await expect(mark()).rejects.toMatchObject({ code: 'TOO_EARLY_FOR_ATTENDANCE' });
  campus.clock.set('2027-04-10T00:00:00+03:00');
  expect((await mark()).status).toBe('ParticipatedInActivity');
});
