import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openCampus } from '#api/open.ts';
import { apiConfig } from '#cli/configs.ts';
import { createLog } from '#cli/log.ts';
import { readSettings } from '#cli/settings.ts';
import { addDays, systemClock } from '#domain/platform/time.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { runCampus } from '#tests/support/command.ts';
import { startMailpit } from '#tests/support/daemons.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { freePorts } from '#tests/support/ports.ts';
import { createDatabase, startPostgres } from '#tests/support/postgres.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const WRITERS = 4;
/** How many writes are acknowledged before each kill. The other writers are then in mid-request. */
const ROUNDS = fc.sample(fc.integer({ min: 1, max: 8 }), { numRuns: 8, seed: 9 });
const inDays = (days) => addDays(systemClock.now().slice(0, 10), days);

/** Works on the stored data between two servers. */
async function withData(settings, work) {
  const surroundings = { clock: systemClock, log: createLog('error') };
  const campus = await openCampus(apiConfig(readSettings(settings), {}), surroundings);
  return work(campus.ctx).finally(() => campus.close());
}

async function addPeople(ctx) {
  const urls = { api: `http://127.0.0.1:${ctx.config.port}` };
  const campus = { ctx, urls, clock: { moves: 0, now: () => systemClock.now() } };
  const [staff, students] = [await addStaff(campus), []];
  while (students.length < 8 + WRITERS) students.push(await addUser(campus));
  for (const person of [staff.coordinator, staff.approver, ...students]) await person.token();
  return { staff, students };
}

/** Has students enroll until `count` have been told so, and then kills. Gives all who were told. */
async function enrollUntilKilled({ activity, students, count, kill }) {
  const [queue, acknowledged] = [[...students], []];
  let killing: Promise<unknown> | undefined;
  async function write() {
    while (!killing) {
      const student = queue.shift();
      const enrollment = await apply(student, activity).catch((error) => {
        if (!killing) throw error;
      });
      if (enrollment) acknowledged.push({ id: enrollment.id, student, title: activity.title });
      if (acknowledged.length >= count) killing ??= kill();
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
  await killing;
  return acknowledged;
}

test.each(['embedded', 'PostgreSQL'])(
  'after 8 kills on the %s engine, every acknowledged write is there, with its notification and mail',
  async (engine) => {
    const [mail, [port]] = [await startMailpit(), await freePorts(1)];
    const postgres = engine === 'PostgreSQL' ? await startPostgres() : null;
    const settings = {
      ...mail.settings,
      API_PORT: String(port),
      DATA_DIR: temporaryDirectory(),
      DATABASE_URL: postgres ? await createDatabase(postgres.url, 'campus') : '',
    };
    let server;
    const start = () => (server = runCampus(['api'], settings)).started();
    onTestFinished(async () => {
      await server?.stop('SIGKILL');
      await mail.remove();
      postgres?.remove();
      rmSync(settings.DATA_DIR, { recursive: true });
    });
    const { staff, students } = await withData(settings, addPeople);

    const acknowledged = [];
    for (const [round, count] of ROUNDS.entries()) {
      await start();
      const activity = await publishActivity(staff, {
        title: `Round ${round}`,
        applicationFlow: 'AutoEnrollment',
        offerStartDate: inDays(-2),
        offerEndDate: inDays(10),
        periodStartDate: inDays(20),
        periodEndDate: inDays(21),
      });
      const kill = () => {
        const ending = server.stop('SIGKILL');
        // Now and then the database goes down with it, and must recover from its log.
        if (postgres && round % 4 === 0) {
          postgres.stop('immediate');
          postgres.start();
        }
        return ending;
      };
      acknowledged.push(...(await enrollUntilKilled({ activity, students, count, kill })));
    }

    const { rows } = await withData(settings, async ({ db }) => {
      // Stands for the minutes after which a killed worker's jobs count as abandoned.
      await sql`update pgboss.job set started_on = started_on - expire_in where state = 'active'`.execute(
        db,
      );
      return sql`
        select e.id, e.state,
          (select count(*) from notifications where subject_id = e.id) as notifications,
          (select count(*) from audit_entries where entity_id = e.id) as audit_entries
        from enrollments e`.execute(db);
    });
    expect(rows.map(({ id }) => id)).toEqual(
      expect.arrayContaining(acknowledged.map(({ id }) => id)),
    );
    // Also those whose answer was lost: a write is there whole or not at all.
    expect(rows).toEqual(
      rows.map(({ id }) => ({ id, state: 'Enrolled', notifications: 1, auditEntries: 1 })),
    );

    await start();
    // Only the embedded directory is one process's alone.
    const { status, stderr } = await runCampus(['migrate'], settings).ended;
    expect([status, stderr.includes('Another process is using the database')]).toEqual(
      postgres ? [0, false] : [1, true],
    );
    for (const { student, title } of acknowledged) {
      await expect
        .poll(() => mail.subjectsTo(student.email), { timeout: 120_000, interval: 500 })
        .toContain(`You have a place in “${title}”`);
    }
  },
  600_000,
);
