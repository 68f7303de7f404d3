import { expect, test } from 'vitest';
import { settleLapsed } from '#api/features/enrollments/decisions.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { tableEndpoints as tables } from '#domain/spreadsheets/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  amendActivity,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addCrowd, attendanceOf, catalogueOf } from '#tests/support/crowd.ts';
import { addStaff } from '#tests/support/people.ts';

const campus = await startCampus();

/** The statements that write, which the mail that follows has none of. */
async function writesOf(work) {
  const from = campus.logs.length;
  await work();
  const writes = /(insert into|update) "?(enrollments|activities|audit_entries|notifications)\b/;
  return campus.logs.slice(from).filter(({ sql }) => writes.test(sql ?? '')).length;
}

const countOf = async ({ coordinator }, activity, state) =>
  (
    await coordinator.call(enrollments.list, {
      scope: 'Managed',
      activityId: activity.id,
      states: [state],
      first: 0,
      withTotal: true,
    })
  ).totalCount;

async function importing({ coordinator }, endpoint, content, input) {
  const { fileId } = await coordinator.upload('Table', 'table.csv', Buffer.from(content));
  return coordinator.call(endpoint, { fileId, ...input });
}

/** Each does its work for that many people or rows, and gives how many it reached. */
const COMMANDS = {
  async 'more places'(staff, activity, size) {
    await addCrowd(campus, activity, 'Waiting', size + 2);
    await amendActivity(staff, activity, { maximumEnrollments: size });
    return countOf(staff, activity, 'Offered');
  },
  async 'a cancellation'(staff, activity, size) {
    await addCrowd(campus, activity, 'Waiting', size);
    await staff.coordinator.call(organising.cancel, { ...versionOf(activity), reason: 'No room.' });
    return countOf(staff, activity, 'NotSelected');
  },
  async 'the end of an activity'(staff, activity, size) {
    await addCrowd(campus, activity, 'Waiting', size);
    campus.clock.set(AFTER_THE_ACTIVITY);
    await settleLapsed(campus.ctx);
    return countOf(staff, activity, 'NotSelected');
  },
  async 'an attendance list'(staff, activity, size) {
    const crowd = await addCrowd(campus, activity, 'Enrolled', size);
    campus.clock.set(AFTER_THE_ACTIVITY);
    await importing(staff, tables.importAttendance, attendanceOf(crowd));
    return countOf(staff, activity, 'Participated');
  },
  async 'a catalogue, new and then changed'(staff, _, size) {
    const run = (title) =>
      importing(staff, tables.importActivities, catalogueOf(size, title), {
        communityId: GLOBAL_COMMUNITY_ID,
      });
    await run('Course');
    await run('Seminar');
    return (await run('Seminar')).unchanged;
  },
};

test.each(Object.entries(COMMANDS))(
  '%s takes as many writes for 40 as for 3',
  async (_, command) => {
    const writes = [];
    for (const size of [3, 40]) {
      const staff = await addStaff(campus);
      const activity = await publishActivity(staff, { maximumEnrollments: 1 });
      writes.push(
        await writesOf(async () => expect(await command(staff, activity, size)).toBe(size)),
      );
      // So that nothing is left for a later round to settle.
      campus.clock.set(AFTER_THE_ACTIVITY);
      await settleLapsed(campus.ctx);
      campus.clock.set(START);
    }
    expect(writes[0]).toBeGreaterThan(0);
    expect(writes[1]).toBe(writes[0]);
  },
);

test('past one statement’s rows, places still go in order, each with its record and its news', async () => {
  const staff = await addStaff(campus);
  const activity = await publishActivity(staff, { maximumEnrollments: 1 });
  const crowd = await addCrowd(campus, activity, 'Waiting', 403);
  await amendActivity(staff, activity, { maximumEnrollments: 401 });

  const offered = crowd.slice(0, 401).map(({ id }) => id);
  const ofCrowd = (table, column, type) =>
    campus.ctx.db
      .selectFrom(table)
      .select(`${column} as id`)
      .where('type', '=', type)
      .where(
        column,
        'in',
        crowd.map(({ id }) => id),
      )
      .execute();
  for (const rows of [
    await ofCrowd('auditEntries', 'entityId', 'enrollment.promoted'),
    await ofCrowd('changeLog', 'entityId', 'enrollment.promoted'),
    await ofCrowd('notifications', 'subjectId', 'PlaceOffered'),
  ])
    expect([rows.length, new Set(rows.map(({ id }) => id))]).toEqual([401, new Set(offered)]);
  expect((await staff.coordinator.get(enrollments, crowd[401].id)).waitingPosition).toBe(1);
});
