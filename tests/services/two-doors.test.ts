import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { attendanceEndpoints as attendance } from '#domain/attendance/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { doorOf, setAttendance, TALK, ticketOf } from '#tests/support/attendance.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
// A second API, because within one process doors also wait their turn in memory.
const second = await startCampus({ DATABASE_URL: campus.ctx.config.databaseUrl });

/** Lets neither call write a check-in until both are under way and waiting in the database. */
async function together(calls) {
  const { ctx } = campus;
  const { started } = await ctx.transaction(async () => {
    await sql`lock table check_ins in share mode`.execute(ctx.db);
    const all = Promise.all(calls.map((call) => call()));
    await vi.waitFor(async () => {
      await sql`select pg_stat_clear_snapshot()`.execute(ctx.db);
      const { rows } = await sql`select from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`.execute(ctx.db);
      expect(rows).toHaveLength(calls.length);
    }, 10_000);
    return { started: all };
  });
  return started;
}

test('two doors at once let a ticket in once, and give the last place to one walk-in', async () => {
  const [staff, helper, student] = [
    await addStaff(campus),
    await addUser(campus),
    await addUser(campus),
  ];
  const talk = await publishActivity(staff, { ...TALK, maximumEnrollments: 2 });
  await setAttendance(staff.coordinator, talk, { helpers: [helper] });
  const { text: ticket } = await ticketOf(student, await apply(student, talk));
  const doors = [staff.coordinator, createClient(second.urls, helper.token)];
  const walkIns = [await addUser(campus), await addUser(campus)];
  await helper.token();

  const arrivals = await together(
    doors.map((door) => () => door.call(attendance.scan, { ...doorOf(talk), ticket })),
  );
  expect(new Set(arrivals.map(({ wasAlreadyIn }) => wasAlreadyIn))).toEqual(new Set([true, false]));

  const refusals = await together(
    doors.map(
      (door, index) => () =>
        refusal(door.call(attendance.admitWalkIn, { ...doorOf(talk), userId: walkIns[index].id })),
    ),
  );
  expect(new Set(refusals)).toEqual(new Set([null, 'ACTIVITY_FULL']));
  expect(await helper.get(attendance, talk.id)).toMatchObject({
    expectedCount: 2,
    occasions: [{ arrivedCount: 2 }],
  });
});
