import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { feedbackEndpoints as feedback } from '#domain/feedback/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus, { sendNotifications: false });
const { coordinator, approver } = staff;

async function withParticipants(count, fields, overrides) {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment', ...fields });
  const people = [];
  for (let index = 0; index < count; index += 1) {
    const person = await addUser(campus, overrides);
    const enrollment = await apply(person, activity);
    const give = (rating, comment) =>
      person.call(feedback.give, { enrollmentId: enrollment.id, rating, comment });
    people.push({ ...person, enrollment, give });
  }
  return { activity, people };
}

test('participants are asked once when it ends, and nobody about what ended long ago', async () => {
  const {
    activity,
    people: [present, absent, early],
  } = await withParticipants(3);
  const old = await withParticipants(1, {
    periodStartDate: '2027-03-20',
    periodEndDate: '2027-03-21',
  });
  const own = await apply(coordinator, activity);
  expect(await refusal(present.give(5))).toBe('FEEDBACK_CLOSED');

  campus.clock.set(AFTER_THE_ACTIVITY);
  await coordinator.call(enrollmentEndpoints.markAttendance, {
    ...versionOf(absent.enrollment),
    participated: false,
  });
  await early.give(4);
  await campus.api.sweep();
  await campus.api.sweep();
  const asked = async ({ email }) =>
    (await campus.mailTo(email)).filter(({ subject }) => subject.startsWith('How was'));
  const mails = await Promise.all([present, absent, early, ...old.people].map(asked));
  expect(mails.map(({ length }) => length)).toEqual([1, 0, 0, 0]);
  expect(mails[0][0].text).toContain(`${PUBLIC_URL}/myActivities/${activity.id}/feedback`);

  expect([
    await refusal(absent.give(1)),
    await refusal(coordinator.call(feedback.give, { enrollmentId: own.id, rating: 5 })),
    await refusal(early.give(1)),
    await refusal(old.people[0].give(3)),
  ]).toEqual(['FEEDBACK_CLOSED', 'FEEDBACK_CLOSED', 'FEEDBACK_GIVEN', null]);
  for (const rating of [0, 6, 2.5])
    await expect(present.give(rating)).rejects.toMatchObject({ details: [{ field: 'rating' }] });
  campus.clock.advance(30 * DAY);
  expect(await refusal(present.give(5))).toBe('FEEDBACK_CLOSED');
});

test('no look, no two looks, no log and no erasure singles out a writer', async () => {
  const { activity, people } = await withParticipants(11, {}, { sendNotifications: false });
  const admin = await addUser(campus, { roles: ['Admin'] });
  const look = (reader = coordinator) =>
    reader.call(feedback.getSummary, { activityId: activity.id });
  const logged = async () =>
    (
      await sql`select type from audit_entries where type <> 'session.started'
      union all select type from change_log where type <> 'session.started'`.execute(campus.ctx.db)
    ).rows.length;
  campus.clock.set(AFTER_THE_ACTIVITY);
  const entries = await logged();

  for (const [index, comment] of ['Zesty', '  ', 'apt', null].entries())
    await people[index].give(index + 1, comment);
  expect(await look()).toBeNull();
  const twice = await Promise.all([
    refusal(people[4].give(5, 'Middling')),
    refusal(people[4].give(5, 'Middling')),
  ]);
  expect(new Set(twice)).toEqual(new Set([null, 'FEEDBACK_GIVEN']));
  await people[5].give(3);
  const first = await look(approver);
  expect(first).toEqual({
    count: 6,
    mean: 3,
    ratings: [1, 1, 2, 1, 1].map((count, index) => ({ rating: index + 1, count })),
    commentCount: 3,
    comments: ['apt', 'Middling', 'Zesty'],
  });
  for (const person of people.slice(6)) {
    expect(await look()).toEqual(first);
    await person.give(5, 'Late');
  }
  const second = await look();
  expect(second).toMatchObject({ count: 11, mean: 43 / 11, commentCount: 8 });
  expect(await logged()).toBe(entries);

  await erase(admin, people[0]);
  expect(await look()).toEqual(second);
});
