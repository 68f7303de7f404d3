import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { selectionEndpoints } from '#domain/selection/contract.ts';
import { timetableEndpoints as timetable } from '#domain/timetable/contract.ts';
import {
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { addMeetings, JOIN_URL, meetingsOf } from '#tests/support/timetable.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;

// Bucharest's clocks go forward on 28 March.
const TERM = { periodStartDate: '2027-03-16', periodEndDate: '2027-04-10' };
const TUESDAYS = { date: '2027-03-16', repeatWeeklyUntil: '2027-04-06' };

async function course(fields) {
  const activity = await publishActivity(staff, {
    ...TERM,
    applicationFlow: 'AutoEnrollment',
    ...fields,
  });
  const meetings = await addMeetings(coordinator, activity, TUESDAYS);
  const student = await addUser(campus);
  return { activity, meetings, student, enrollment: await apply(student, activity) };
}

async function eventsAt(url, { title }) {
  const text = await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).text();
  return new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((component) => {
      const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(component);
      const [start, end] = [startDate.toString(), endDate.toString()];
      const status = component.getFirstPropertyValue('status');
      return {
        uid,
        sequence,
        summary,
        location,
        start,
        end,
        status,
        source: JSON.stringify(component),
      };
    })
    .filter(({ summary }) => summary.includes(title));
}

const feedOf = async (person) =>
  (await person.call(calendarEndpoints.setFeed, { isEnabled: true })).url;

async function mailAfter(minutes, student, subject) {
  campus.clock.advance(minutes * MINUTE);
  await campus.api.sweep();
  return (await campus.mailTo(student.email)).filter((mail) => mail.subject.includes(subject));
}

test('weekly meetings keep their local hour across a clock change, each as an event of its own', async () => {
  const { activity, meetings, student } = await course({ title: 'Tides; and, more' });
  const feed = await feedOf(student);
  const events = await eventsAt(feed, activity);
  expect(events.map(({ start, end }) => [start, end])).toEqual([
    ['2027-03-16T16:00:00Z', '2027-03-16T17:30:00Z'],
    ['2027-03-23T16:00:00Z', '2027-03-23T17:30:00Z'],
    ['2027-03-30T15:00:00Z', '2027-03-30T16:30:00Z'],
    ['2027-04-06T15:00:00Z', '2027-04-06T16:30:00Z'],
  ]);
  expect(events[0]).toMatchObject({ summary: 'Evening (Tides; and, more)', location: JOIN_URL });

  const community = `/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`;
  await eventsAt(community, activity);
  await coordinator.call(timetable.update, { ...versionOf(meetings[0]), startTime: '17:00' });
  for (const url of [feed, community]) {
    const [moved] = await eventsAt(url, activity);
    expect(moved).toMatchObject({ uid: events[0].uid, start: '2027-03-16T15:00:00Z' });
    expect(moved.sequence).toBeGreaterThan(events[0].sequence);
  }

  await coordinator.call(organisingEndpoints.cancel, { ...versionOf(activity), reason: 'Storm.' });
  const [, cancelled] = await eventsAt(feed, activity);
  expect(cancelled.status).toBe('CANCELLED');
  expect(cancelled.sequence).toBeGreaterThan(events[1].sequence);
  expect(await meetingsOf(student, activity, { isUpcoming: true })).toEqual([]);
});

test('a joining link is in the feeds of organisers and the enrolled alone', async () => {
  const { activity, student, enrollment } = await course({ title: 'Links' });
  const invited = await addUser(campus);
  await coordinator.call(enrollmentEndpoints.invite, {
    activityId: activity.id,
    userId: invited.id,
  });
  const linksAt = async (url) =>
    (await eventsAt(url, activity)).map(({ source }) => source.includes('key=secret'));
  const [all, none] = [Array(4).fill(true), Array(4).fill(false)];

  expect(await linksAt(await feedOf(student))).toEqual(all);
  expect(await linksAt(await feedOf(coordinator))).toEqual(all);
  expect(await linksAt(await feedOf(invited))).toEqual(none);
  expect(await linksAt(`/calendars/activities/${activity.id}.ics`)).toEqual(none);
  expect(await linksAt(`/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`)).toEqual(none);

  await student.call(enrollmentEndpoints.withdraw, versionOf(enrollment));
  const { data } = await student.graphql(
    `{ activity(id: "${activity.id}") { meetings(first: 1) { nodes { isOnline joinUrl } } } }`,
  );
  expect(data.activity.meetings.nodes).toEqual([{ isOnline: true, joinUrl: null }]);
});

test.each([
  [{ date: '2027-03-31' }, 'OUTSIDE_PERIOD', 'date'],
  [{ date: '2027-04-11' }, 'OUTSIDE_PERIOD', 'date'],
  [{ endDate: '2027-04-11' }, 'OUTSIDE_PERIOD', 'endDate'],
  [{ repeatWeeklyUntil: '2027-04-15' }, 'OUTSIDE_PERIOD', 'repeatWeeklyUntil'],
  [{ repeatWeeklyUntil: '2027-03-31' }, 'ENDS_BEFORE_START', 'repeatWeeklyUntil'],
  [{ repeatWeeklyUntil: '2999-01-01' }, 'TOO_MANY_MEETINGS', null],
  [{ endTime: '18:00' }, 'ENDS_BEFORE_START', 'endTime'],
  [{ joinUrl: '' }, 'ROOM_OR_LINK_NEEDED', 'location'],
  [{ joinUrl: 'javascript:alert(1)' }, 'INVALID_VALUE', 'joinUrl'],
])('a meeting with %o is refused', async (fields, code, field) => {
  const activity = await publishActivity(staff);
  await expect(addMeetings(coordinator, activity, fields)).rejects.toMatchObject({
    details: [{ code, field }],
  });
  expect(await meetingsOf(coordinator, activity)).toEqual([]);
});

test('a batch of edits is told once, by what it came to', async () => {
  const { activity, meetings, student } = await course();
  const [first, second, third, fourth] = meetings;
  const update = (meeting, fields) =>
    coordinator.call(timetable.update, { ...versionOf(meeting), ...fields });
  await update(first, { date: '2027-03-17', location: 'Aula' });
  await expect(update(first, { title: 'Stale' })).rejects.toMatchObject({
    code: 'VERSION_CONFLICT',
  });
  await update(second, { joinUrl: 'https://meet.example/other' });
  expect(await mailAfter(9, student, 'timetable')).toEqual([]);
  await coordinator.call(timetable.delete, { id: third.id });
  await update(await update(fourth, { title: 'A slip' }), { title: fourth.title });
  await addMeetings(coordinator, activity, { title: 'Exam', date: '2027-04-09' });
  expect(await mailAfter(9, student, 'timetable')).toEqual([]);

  const lines = [
    'Evening, 17/03/2027 18:00 (Europe/Bucharest): moved from 16/03/2027 18:00 (Europe/Bucharest); now in Aula',
    'Evening, 23/03/2027 18:00 (Europe/Bucharest): has a new joining link',
    'Cancelled: Evening, 30/03/2027 18:00 (Europe/Bucharest)',
    'New: Exam, 09/04/2027 18:00 (Europe/Bucharest)',
  ];
  const [mail] = await mailAfter(1, student, 'timetable');
  expect(mail.text).toContain(`${lines.join('\n\n')}\n\nSee the details`);
  const { edges } = await student.call(notificationEndpoints.list, {});
  expect(edges[0].node.whatChanged.en).toBe(lines.join('\n'));
  expect(await mailAfter(60, student, 'timetable')).toHaveLength(1);
});

test('a meeting is reminded of once, again if it moves, and a late change does not wait', async () => {
  const { meetings, student } = await course();
  campus.clock.set('2027-03-16T14:58:00Z');
  expect(await mailAfter(1, student, 'starts soon: Evening')).toEqual([]);
  const [reminder] = await mailAfter(1, student, 'starts soon: Evening');
  expect(reminder.text).toContain(`Join: ${JOIN_URL}`);

  await coordinator.call(timetable.update, { ...versionOf(meetings[0]), startTime: '19:00' });
  expect(await mailAfter(0, student, 'timetable')).toHaveLength(1);
  expect(await mailAfter(59, student, 'starts soon: Evening')).toHaveLength(1);
  expect(await mailAfter(1, student, 'starts soon: Evening')).toHaveLength(2);
});

test('meetings that a postponement leaves behind are hidden until they are moved', async () => {
  const { activity, student } = await course();
  await amendActivity(staff, activity, {
    periodStartDate: '2027-10-19',
    periodEndDate: '2027-11-13',
  });
  expect(await meetingsOf(student, activity)).toEqual([]);
  expect(await meetingsOf(coordinator, activity, { isOutsidePeriod: true })).toHaveLength(4);

  const moveTo = (firstDate) =>
    coordinator.call(timetable.move, { activityId: activity.id, firstDate });
  await expect(moveTo('2027-10-26')).rejects.toMatchObject({ code: 'OUTSIDE_PERIOD' });
  await moveTo('2027-10-19');
  expect((await meetingsOf(student, activity)).map(({ startsAt }) => startsAt)).toEqual([
    '2027-10-19T15:00:00.000Z',
    '2027-10-26T15:00:00.000Z',
    '2027-11-02T16:00:00.000Z',
    '2027-11-09T16:00:00.000Z',
  ]);
});

test('a next edition copies the timetable, a revision takes it over, and a draft’s is hidden', async () => {
  const { activity } = await course();
  const edition = await coordinator.call(selectionEndpoints.beginNextEdition, {
    activityId: activity.id,
    periodStartDate: '2028-05-02',
  });
  const copies = await meetingsOf(coordinator, edition);
  expect(copies.map(({ startsAt }) => startsAt.slice(5, 16))).toEqual([
    '05-02T15:00',
    '05-09T15:00',
    '05-16T15:00',
    '05-23T15:00',
  ]);
  expect(await meetingsOf(campus.visitor, edition)).toEqual([]);
  await coordinator.call(organisingEndpoints.delete, versionOf(edition));

  const submitted = await coordinator.call(activities.create, {
    ...COMPLETE_ACTIVITY,
    submitForApproval: true,
  });
  const meetings = await addMeetings(coordinator, submitted);
  await staff.approver.call(activities.reject, { ...versionOf(submitted), reason: 'No.' });
  const revision = await coordinator.call(organisingEndpoints.copy, { id: submitted.id });
  expect(await meetingsOf(coordinator, revision)).toMatchObject([{ id: meetings[0].id }]);
});
