import { expect, test } from 'vitest';
import { issueEntry } from '#api/features/assertions/bulk-issue.ts';
import { bulkIssueEndpoints as bulk } from '#domain/assertions/bulk-issue.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  GRADES,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { ctx } = campus;
const staff = await addStaff(campus);
const { coordinator } = staff;
const TOP_GRADES = GRADES.map(({ sdg }) => ({ sdg, grade: 5 }));

const subjectsOf = async (person) => (await campus.subjectsTo(person)).join('\n');

test('bulk issue uses recorded grades, passes over the revoked, and never issues twice', async () => {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const activityId = activity.id;
  await publishBadge(staff, activity);
  const people = await Promise.all([1, 2, 3, 4].map(() => addUser(campus)));
  const enrolled = await Promise.all(people.map((person) => apply(person, activity)));
  campus.clock.set(AFTER_THE_ACTIVITY);
  for (const [index, each] of enrolled.entries())
    await coordinator.call(enrollments.markAttendance, {
      ...versionOf(each),
      participated: index < 3,
    });
  await ctx.db
    .updateTable('enrollments')
    .set({ grades: JSON.stringify(TOP_GRADES) })
    .where('id', '=', enrolled[0].id)
    .execute();
  const { id } = await coordinator.call(assertions.issue, {
    enrollmentId: enrolled[2].id,
    grades: GRADES,
  });
  await coordinator.call(assertions.revoke, { id, reason: 'Plagiarism.' });

  expect(await coordinator.call(bulk.get, { activityId })).toMatchObject({
    eligible: 2,
    ungraded: 1,
    total: 0,
  });
  await expect(coordinator.call(bulk.start, { activityId })).rejects.toMatchObject({
    code: 'GRADES_MISMATCH',
  });
  const starts = await Promise.allSettled(
    [1, 2].map(() => coordinator.call(bulk.start, { activityId, grades: GRADES })),
  );
  expect(starts.flatMap(({ value }) => value ?? [])).toMatchObject([{ total: 2, pending: 2 }]);
  // As after a crash between a job's commit and its acknowledgement.
  for (const each of enrolled) await issueEntry.run(ctx, { activityId, enrollmentId: each.id });
  await campus.api.queue.drain();

  expect(await coordinator.call(bulk.get, { activityId })).toEqual({
    eligible: 0,
    ungraded: 0,
    total: 2,
    pending: 0,
    issued: 2,
    skipped: [],
  });
  expect(await Promise.all(people.map((person) => person.nodes(assertions.list)))).toMatchObject([
    [{ grades: TOP_GRADES }],
    [{ grades: GRADES }],
    [{ id }],
    [],
  ]);
  expect((await subjectsOf(coordinator)).match(/has finished/g)).toHaveLength(1);
});
