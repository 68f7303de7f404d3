import { expect, test } from 'vitest';
import { applyInRush } from '#api/features/enrollments/rush.ts';
import { findActor, updateAccount } from '#api/features/users/queries.ts';
import { actingAs } from '#api/platform/personal-data/acting.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { ctx } = campus;
const staff = await addStaff(campus);
const students = await Promise.all(Array.from({ length: 6 }, () => addUser(campus)));

const as = async ({ id }) => actingAs(ctx, await findActor(ctx, id));
const applicants = await Promise.all(students.map(as));
const publish = (more) =>
  publishActivity(staff, { applicationFlow: 'AutoEnrollment', maximumEnrollments: 3, ...more });

/** All come at once, so the first is taken alone and the rest together. */
const rush = (activity, people, inputOf = () => ({})) =>
  Promise.all(
    people.map((each, index) =>
      applyInRush(each, { activityId: activity.id, reason: 'To learn.', ...inputOf(index) }).then(
        ({ state, waitingPosition }) => waitingPosition ?? state,
        (refusal) => refusal.problems[0].code,
      ),
    ),
  );

const PLACED = Array(3).fill('Enrolled');

test('those who wait together get places in order, each under their own name and with their own mail', async () => {
  const activity = await publish();
  expect(await rush(activity, applicants)).toEqual([...PLACED, 1, 2, 3]);

  const audited = await ctx.db
    .selectFrom('auditEntries')
    .innerJoin('enrollments', 'enrollments.id', 'auditEntries.entityId')
    .select(['actorId', 'applicantId'])
    .where('activityId', '=', activity.id)
    .execute();
  expect(audited).toHaveLength(6);
  for (const { actorId, applicantId } of audited) expect(actorId).toBe(applicantId);
  for (const student of students) expect(await campus.subjectsTo(student)).toHaveLength(1);
});

test('they share one transaction', async () => {
  const activity = await publish();
  const from = campus.logs.length;
  await rush(activity, applicants);
  const locks = campus.logs.slice(from).filter(({ sql }) => sql?.includes('for no key update'));
  expect(locks).toHaveLength(2);
});

test('a refusal is its own sender’s alone', async () => {
  const [first, second, ...rest] = applicants;
  const outcomes = await rush(await publish(), [first, second, second, ...rest], (index) =>
    index === 3 ? { reason: null } : {},
  );
  expect(outcomes).toEqual([
    'Enrolled',
    'Enrolled',
    'ALREADY_APPLIED',
    'REQUIRED',
    'Enrolled',
    1,
    2,
  ]);
});

test('a missing answer, found after the row is written, costs nobody else their turn', async () => {
  const questions = [{ key: 'why', kind: 'LongText', label: 'Why?', isRequired: true }];
  const outcomes = await rush(await publish({ questions }), applicants, (index) =>
    index === 2 ? {} : { answers: [{ key: 'why', values: ['Rivers.'] }] },
  );
  expect(outcomes).toEqual(['Enrolled', 'Enrolled', 'REQUIRED', 'Enrolled', 1, 2]);
});

test('someone who was suspended while waiting takes no place', async () => {
  const suspended = await addUser(campus);
  const people = applicants.toSpliced(2, 0, await as(suspended));
  await updateAccount(ctx, suspended.id, { suspendedAt: START });
  expect(await rush(await publish(), people)).toEqual(
    [...PLACED, 1, 2, 3].toSpliced(2, 0, 'UNAUTHENTICATED'),
  );
});
