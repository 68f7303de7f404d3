import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { attendanceEndpoints as attendance } from '#domain/attendance/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { DAY, HOUR, MINUTE } from '#domain/platform/time.ts';
import { timetableEndpoints as timetable } from '#domain/timetable/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { doorOf, setAttendance, TALK, ticketOf } from '#tests/support/attendance.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal, refused } from '#tests/support/refusal.ts';
import { addPartner, setQuotas } from '#tests/support/selection.ts';
import { addMeetings } from '#tests/support/timetable.ts';

const COURSE = { applicationFlow: 'AutoEnrollment', timeZone: 'UTC' };

const campus = await startCampus();
const { clock } = campus;
const staff = await addStaff(campus);
const { coordinator } = staff;
const helper = await addUser(campus);

async function enrol(activity, fields) {
  const person = await addUser(campus, fields);
  const enrollment = await apply(person, activity);
  return { person, enrollment, ticket: (await ticketOf(person, enrollment)).text };
}
async function addMeeting(course, date, more) {
  const meetings = await addMeetings(coordinator, course, { date, startTime: '16:00', ...more });
  return doorOf(course, meetings.at(-1).id);
}
const arrivalsAt = async ({ id }) =>
  (await coordinator.get(attendance, id)).occasions.map(({ arrivedCount }) => arrivedCount);

test('a talk without a timetable has a door, which reads the mailed ticket once and names what is wrong with others', async () => {
  const [talk, other] = [await publishActivity(staff, TALK), await publishActivity(staff, TALK)];
  await setAttendance(coordinator, talk, { helpers: [helper] });
  const ana = await enrol(talk, { name: 'Ana', surname: 'Șerban' });
  const [leaver, stranger] = [await enrol(talk), await enrol(other)];
  await leaver.person.call(enrollments.withdraw, versionOf(leaver.enrollment));

  const [{ attachments, html }] = await campus.mailTo(ana.person.email);
  const { data, info } = await sharp(attachments[0].content)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const mailed = jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
  expect([mailed, attachments[0].related]).toEqual([ana.ticket, true]);
  expect(html).toContain(`/myActivities/${talk.id}/ticket`);
  const online = await enrol(await publishActivity(staff, { applicationFlow: 'AutoEnrollment' }));
  expect((await campus.mailTo(online.person.email))[0].attachments).toEqual([]);

  const scan = (ticket) => helper.call(attendance.scan, { ...doorOf(talk), ticket });
  expect(await scan(mailed)).toMatchObject({ name: 'Ana Șerban', wasAlreadyIn: false });
  clock.advance(MINUTE);
  expect(await scan(mailed)).toMatchObject({ wasAlreadyIn: true, checkedInAt: START });
  const forged = `${ana.enrollment.id}.${stranger.ticket.split('.')[1]}`;
  const bad = [forged, 'https://menu.example/\0', leaver.ticket, stranger.ticket];
  expect(await Promise.all(bad.map((ticket) => refusal(scan(ticket))))).toEqual([
    'TICKET_FORGED',
    'TICKET_FORGED',
    'TICKET_WITHDRAWN',
    'TICKET_FOREIGN',
  ]);
  const byName = ({ enrollment }) => ({ ...doorOf(talk), enrollmentId: enrollment.id });
  await refused(helper.call(attendance.record, byName(stranger)), 'NOT_FOUND');
  await refused(helper.call(attendance.record, byName(leaver)), 'NO_PLACE_HELD');

  const { edges } = await helper.call(attendance.listRegister, {
    activityId: talk.id,
    namePattern: 'serban',
  });
  expect(edges).toMatchObject([{ node: { checkIns: [{ method: 'Ticket' }] } }]);
  expect(await helper.get(enrollments, ana.enrollment.id)).toBeUndefined();
  expect(await arrivalsAt(talk)).toEqual([1]);
  await helper.call(attendance.undo, byName(ana));
  expect(await arrivalsAt(talk)).toEqual([0]);

  clock.advance(2 * DAY);
  await refused(scan(mailed), 'DOOR_CLOSED');
  await coordinator.call(attendance.record, byName(ana));
  await campus.api.sweep();
  await refused(scan(mailed), 'FORBIDDEN');
});

test('a walk-in needs room and a quota, accepts the terms themselves, and can do so after the end', async () => {
  const [north, south] = [await addPartner(campus), await addPartner(campus)];
  const talk = await publishActivity(staff, {
    ...TALK,
    applicationFlow: 'OwnerApproval',
    maximumEnrollments: 3,
  });
  await setQuotas(coordinator, talk, [
    [north, 1],
    [south, 2],
  ]);
  await setAttendance(coordinator, talk, { helpers: [helper] });
  const admit = (keeper, { id }) =>
    keeper.call(attendance.admitWalkIn, { ...doorOf(talk), userId: id });

  const [walker, applicant] = [await north.addStudent(), await south.addStudent()];
  const { enrollmentId, isConfirmed } = await admit(helper, walker);
  expect(isConfirmed).toBe(false);
  expect(await admit(helper, walker)).toMatchObject({ wasAlreadyIn: true });
  await refused(admit(helper, await north.addStudent()), 'QUOTA_FULL');
  await apply(applicant, talk);
  await refused(admit(helper, applicant), 'ASK_AN_ORGANISER');
  await refused(admit(helper, helper), 'ASK_AN_ORGANISER');
  expect(await admit(coordinator, applicant)).toMatchObject({ isConfirmed: true });
  await admit(helper, await south.addStudent());
  await refused(admit(coordinator, await south.addStudent()), 'ACTIVITY_FULL');
  expect(await arrivalsAt(talk)).toEqual([3]);

  clock.advance(DAY);
  await campus.api.sweep();
  const invitation = await walker.get(enrollments, enrollmentId);
  expect(invitation).toMatchObject({ state: 'Offered', acceptedTerms: false });
  expect(
    await walker.call(enrollments.confirm, { ...versionOf(invitation), acceptedTerms: true }),
  ).toMatchObject({ state: 'Enrolled', acceptedTerms: true });
});

test('a code checks a participant in for two minutes at most, and guessing is cut short', async () => {
  const course = await publishActivity(staff, COURSE);
  const [{ person: ana }, { person: bob }] = [await enrol(course), await enrol(course)];
  const door = await addMeeting(course, '2027-04-01');
  const enter = (who, code) => who.call(attendance.enterCode, { activityId: course.id, code });
  expect(await coordinator.call(attendance.getCode, door)).toBeNull();
  await refused(enter(ana, '123456'), 'NO_CODE_NOW');

  clock.set('2027-04-01T16:00:00Z');
  const { digits } = await coordinator.call(attendance.getCode, door);
  clock.advance(2 * MINUTE - 1);
  await refused(enter(helper, digits), 'FORBIDDEN');
  for (let time = 0; time < 6; time += 1) await enter(ana, digits.replace(/^.../, '$& '));
  clock.advance(1);
  for (let guess = 0; guess < 5; guess += 1) await refused(enter(bob, digits), 'CODE_WRONG');
  const fresh = await coordinator.call(attendance.getCode, door);
  await refused(enter(bob, fresh.digits), 'RATE_LIMITED');
  expect(await arrivalsAt(course)).toEqual([1]);
});

test('a minimum proposes who participated, and confirming does exactly that', async () => {
  const course = await publishActivity(staff, COURSE);
  const people = [];
  for (let count = 0; count < 4; count += 1) people.push((await enrol(course)).enrollment);
  const doors = [];
  for (const day of ['01', '04', '07', '10'])
    doors.push(await addMeeting(course, `2027-04-${day}`));
  const record = (door, { id }) =>
    coordinator.call(attendance.record, { ...door, enrollmentId: id });
  const proposal = async () =>
    (await coordinator.call(attendance.getProposals, { ids: [course.id] }))[0]?.proposal;
  const confirm = ({ fingerprint }) =>
    coordinator.call(attendance.confirm, { activityId: course.id, fingerprint });
  const [keen, late, absent, excused] = people;
  await setAttendance(coordinator, course, { minimumPercent: 60 });
  expect(await proposal()).toBeUndefined();

  clock.set('2027-04-01T15:00:00Z');
  await record(doors[0], keen);
  await refused(record(doors[1], keen), 'DOOR_NOT_OPEN');
  clock.set('2027-04-10T15:00:00Z');
  for (const door of doors.slice(1, 3)) for (const each of [keen, late]) await record(door, each);
  await refused(confirm(await proposal()), 'PROPOSAL_TOO_EARLY');
  clock.advance(HOUR);
  await coordinator.call(enrollments.markAttendance, { ...versionOf(excused), participated: true });
  const stale = await proposal();
  expect(stale).toMatchObject({ participatedCount: 1, absentCount: 2 });

  // Two of the three meetings that are left make 60%.
  await record(doors[3], absent);
  await coordinator.call(timetable.delete, { id: doors[3].occasionId, expectedVersion: 1 });
  await refused(confirm(stale), 'PROPOSAL_CHANGED');
  await confirm(await proposal());
  const states = await Promise.all(people.map(({ id }) => coordinator.get(enrollments, id)));
  expect(states.map(({ state }) => state)).toEqual([
    'Participated',
    'Participated',
    'Absent',
    'Participated',
  ]);
  expect(await proposal()).toBeUndefined();
});

test('a door helper gains that one action on the activity', async () => {
  const talk = await publishActivity(staff, TALK);
  const { allowedActions } = await helper.get(activities, talk.id);
  await setAttendance(coordinator, talk, { helpers: [helper] });
  expect(new Set((await helper.get(activities, talk.id)).allowedActions)).toEqual(
    new Set([...allowedActions, 'keepDoor']),
  );
  expect((await campus.mailTo(helper.email)).at(-1).text).toContain(`/door/${talk.id}`);
});

test('the reminder of a meeting in a room brings the ticket', async () => {
  const course = await publishActivity(staff, COURSE);
  await addMeeting(course, '2027-04-02', { location: 'Aula' });
  const { person } = await enrol(course);
  await campus.api.queue.drain();
  clock.set('2027-04-02T15:50:00Z');
  await campus.api.sweep();
  const mails = await campus.mailTo(person.email);
  expect(mails.map(({ attachments }) => attachments.length)).toEqual([1, 1]);
});
