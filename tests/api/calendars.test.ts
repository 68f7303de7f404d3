import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { calendarEndpoints as calendars } from '#domain/calendars/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import {
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const open = (url) => campus.visitor.fetch(url.replace(PUBLIC_URL, ''));

async function eventsAt(url) {
  const calendar = new ICAL.Component(ICAL.parse(await (await open(url)).text()));
  return calendar.getAllSubcomponents('vevent').map((event) => {
    const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(event);
    return {
      uid,
      sequence,
      summary,
      location,
      start: startDate.toString(),
      end: endDate.toString(),
      isFree: event.getFirstPropertyValue('transp') === 'TRANSPARENT',
      status: event.getFirstPropertyValue('status'),
    };
  });
}

const fileOf = ({ id }) => `/calendars/activities/${id}.ics`;

test('an activity of whole days ends the day after its last, and its text survives', async () => {
  const title = `Știință, artă; END:VEVENT \\ ${'ăîâșț🎓'.repeat(20)}`;
  const activity = await publishActivity(staff, { title, location: 'Aula; etaj 2' });
  expect(await eventsAt(fileOf(activity))).toMatchObject([
    {
      summary: title,
      location: 'Aula; etaj 2',
      start: '2027-04-01',
      end: '2027-04-11',
      status: 'CONFIRMED',
    },
  ]);
});

test('a talk is at its hour in the activity’s zone', async () => {
  const talk = await publishActivity(staff, {
    periodEndDate: '2027-04-01',
    startTime: '18:00',
    endTime: '19:30',
  });
  expect(await eventsAt(fileOf(talk))).toMatchObject([
    { start: '2027-04-01T15:00:00Z', end: '2027-04-01T16:30:00Z' },
  ]);
});

test('a cancelled activity keeps its UID, with a higher sequence, in every calendar', async () => {
  const [activity, student] = [
    await publishActivity(staff, { applicationFlow: 'AutoEnrollment' }),
    await addUser(campus),
  ];
  await apply(student, activity);
  const { url } = await student.call(calendars.setFeed, { isEnabled: true });
  const [before] = await eventsAt(url);
  await staff.coordinator.call(organisingEndpoints.cancel, {
    ...versionOf(activity),
    reason: 'No room.',
  });

  for (const address of [
    url,
    fileOf(activity),
    `/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`,
  ]) {
    const event = (await eventsAt(address)).find(({ uid }) => uid === before.uid);
    expect([event.status, event.sequence > before.sequence]).toEqual(['CANCELLED', true]);
  }
});

test('a personal feed follows the places held, and an old address stops working', async () => {
  const student = await addUser(campus);
  const { url } = await student.call(calendars.setFeed, { isEnabled: true });
  await apply(student, await publishActivity(staff, { title: 'Only applied' }));
  const enrolled = await apply(
    student,
    await publishActivity(staff, { title: 'Enrolled', applicationFlow: 'AutoEnrollment' }),
  );
  expect(await eventsAt(url)).toMatchObject([{ summary: 'Enrolled' }]);
  await student.call(enrollmentEndpoints.withdraw, versionOf(enrolled));
  expect(await eventsAt(url)).toEqual([]);

  const renewed = await student.call(calendars.setFeed, { isEnabled: true });
  expect([(await open(url)).status, (await open(renewed.url)).status]).toEqual([404, 200]);
  expect(await student.call(calendars.setFeed, { isEnabled: false })).toEqual({ url: null });
  expect((await open(renewed.url)).status).toBe(404);
});

test('a draft is in no calendar', async () => {
  const draft = await staff.coordinator.call(activities.create, {
    ...COMPLETE_ACTIVITY,
    title: 'Secret',
  });
  expect((await open(fileOf(draft))).status).toBe(404);
  expect(
    (await eventsAt(`/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`)).map(
      ({ summary }) => summary,
    ),
  ).not.toContain('Secret');
});

test('a term with hours leaves its days free, and a night keeps its hours', async () => {
  const hours = { startTime: '21:00', endTime: '02:00' };
  const term = await publishActivity(staff, { ...hours, periodEndDate: '2027-07-15' });
  expect(await eventsAt(fileOf(term))).toMatchObject([
    { start: '2027-04-01', end: '2027-07-16', isFree: true },
  ]);
  const night = await publishActivity(staff, { ...hours, periodEndDate: '2027-04-02' });
  expect(await eventsAt(fileOf(night))).toMatchObject([
    { start: '2027-04-01T18:00:00Z', end: '2027-04-01T23:00:00Z', isFree: false },
  ]);
});

test('an empty feed has a component, and an offer stays in it once its activity is cancelled', async () => {
  const [activity, guest] = [await publishActivity(staff), await addUser(campus)];
  const { url } = await guest.call(calendars.setFeed, { isEnabled: true });
  const empty = new ICAL.Component(ICAL.parse(await (await open(url)).text()));
  expect(empty.getAllSubcomponents().map(({ name }) => name)).toEqual(['vtimezone']);

  await staff.coordinator.call(enrollmentEndpoints.invite, {
    activityId: activity.id,
    userId: guest.id,
  });
  expect(await eventsAt(url)).toMatchObject([{ status: 'TENTATIVE' }]);
  await staff.coordinator.call(organisingEndpoints.cancel, {
    ...versionOf(activity),
    reason: 'No room.',
  });
  expect(await eventsAt(url)).toMatchObject([{ status: 'CANCELLED' }]);
});

test('a community’s feed is written once, and again when one of its activities changes', async () => {
  const activity = await publishActivity(staff);
  const read = async () => (await open(`/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`)).text();
  const first = await read();
  // Writing it again would stamp it with the new time.
  campus.clock.advance(60_000);
  expect(await read()).toBe(first);
  await amendActivity(staff, activity, { title: 'Renamed' });
  expect(await read()).toContain('SUMMARY:Renamed');
});
