import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { startSession } from '#api/features/accounts/sessions.ts';
import { findAccount } from '#api/features/users/queries.ts';
import { seedAlliance } from '#api/seed/seed.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { statisticsEndpoints } from '#domain/statistics/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { OPERATIONS, sampleAlliance } from '#tests/support/screens.ts';
import { MOST, traceScreens } from '#tests/support/upstream-calls.ts';

const campus = await startCampus();
const { ctx } = campus;
const rowsOf = async (query) => (await query.execute(ctx.db)).rows;
const structure = () =>
  rowsOf(sql`select indexdef as part from pg_indexes where schemaname = 'public'
    union all select conname || pg_get_constraintdef(oid) from pg_constraint
    where connamespace = 'public'::regnamespace order by part`);

const [structureBefore, progress] = [await structure(), []];
await seedAlliance(ctx, 0.02, (step) => progress.push(step));
const [sample] = await sampleAlliance(ctx, 1);
const signIn = async (id) => (await startSession(ctx, await findAccount(ctx, { id }))).token;
const adminToken = await signIn(sample.viewers.admin);
const admin = createClient(campus.urls, async () => adminToken);

test('the API serves as much as the scale promises', async () => {
  const { data } = await admin.graphql(`{
    users(filter: { scope: Managed }) { totalCount }
    activities(filter: { scope: All }) { totalCount }
    enrollments(filter: { scope: Managed }) { totalCount }
    messages { totalCount }
    assertions(filter: { scope: Managed }) { totalCount }
  }`);
  expect(Object.values(data).map(({ totalCount }) => totalCount)).toEqual([
    400, 40, 2_000, 1_000, 400,
  ]);
  expect(progress[0]).toBe('[1/8] 400 users');
});

describe('every screen', () => {
  let screens;
  beforeAll(async () => {
    screens = await traceScreens({ apiUrl: campus.urls.api, signIn }, sample);
  }, 120_000);

  test('makes few upstream calls, and not many in a row', () => {
    expect(screens.find(({ name }) => name === 'activity')).toMatchObject({ calls: 3, depth: 3 });
    const excessive = screens.filter(
      ({ calls, depth }) => calls > MOST.calls || depth > MOST.depth,
    );
    expect(excessive.map(({ name }) => name)).toEqual([]);
  });

  test('gets from its compiled query what the interpreter gives', async () => {
    const failures = (errors = [], codeOf) =>
      errors.map((error) => `${error.path.join('.')} ${codeOf(error)}`).toSorted();
    // A passkey's challenge is random by design.
    const repeatable = screens.filter(({ name }) => name !== 'ceremoniesQuery');
    for (const { name, request, visits } of repeatable) {
      const persistedQuery = { version: 1, sha256Hash: OPERATIONS[request.operation].hash };
      for (const { token, result } of visits) {
        const answer = await campus.visitor.fetch('/graphql', {
          method: 'POST',
          headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
          body: JSON.stringify({ variables: request.variables, extensions: { persistedQuery } }),
        });
        const { data, errors } = await answer.json();
        expect([name, data, failures(errors, ({ extensions }) => extensions.code)]).toEqual([
          name,
          result.data,
          failures(result.errors, ({ originalError }) => originalError.code),
        ]);
      }
    }
  }, 120_000);
});

test('the rows keep the rules that the services keep, and every index and key is back', async () => {
  const [broken] = await rowsOf(sql`select
    (select count(*) from activities where maximum_enrollments < (select count(*) from enrollments
      where activity_id = activities.id and state in ('Enrolled', 'Participated', 'Absent', 'Awarded'))) as overbooked,
    (select count(*) from enrollments join activities on activities.id = activity_id
      where applied_at < window_opens_at or applied_at > least(window_closes_at, ${ctx.clock.now()})) as untimely,
    (select count(*) from enrollments where (state = 'Awarded')
      <> exists (select from assertions where enrollment_id = enrollments.id)) as unawarded,
    (select count(*) from messages join forums on forums.id = forum_id where not exists (select from memberships
      where user_id = author_id and community_id = forums.community_id)) as by_strangers`);
  expect(broken).toEqual({ overbooked: 0, untimely: 0, unawarded: 0, byStrangers: 0 });
  expect(await structure()).toEqual(structureBefore);

  await campus.api.sweep();
  expect(await rowsOf(sql`select from enrollments where version > 1`)).toEqual([]);
});

test('a seeded assertion never passes for a signed one, and can be revoked', async () => {
  const id = sample.assertionId;
  const [{ status }] = await campus.visitor.call(assertionEndpoints.verifyByIds, { ids: [id] });
  expect(status).toBe('Invalid');
  const { id: other } = (await admin.nodes(assertionEndpoints.list, { scope: 'Managed' })).find(
    (each) => each.id !== id,
  );
  const revoked = await admin.call(assertionEndpoints.revoke, { id: other, reason: 'Invented.' });
  expect(revoked.revokedAt).toBe(ctx.clock.now());
});

test('a database that has users is refused', async () => {
  await expect(seedAlliance(ctx, 0.02, () => {})).rejects.toThrow('already holds data');
});

test('tallies stay exact through inserts, changes and deletions of many rows', async () => {
  for (const statement of [
    sql`update enrollments set state = 'Withdrawn' where state = 'Enrolled' and id < 'enr_8'`,
    sql`delete from enrollments where state = 'Applied' and id < 'enr_4'`,
    sql`update memberships set status = 'Pending' where role = 'Member' and id < 'mem_8'`,
    sql`delete from memberships where role = 'Member' and id > 'mem_c'`,
  ])
    expect((await statement.execute(ctx.db)).numAffectedRows).toBeGreaterThan(0);

  const { data } = await admin.graphql(`{
    enrolled: enrollments(filter: { scope: Managed, states: [Enrolled, Withdrawn] }) { totalCount }
    applied: enrollments(filter: { scope: Managed, states: [Applied] }) { totalCount }
    pending: memberships(filter: { joinStatus: Pending }) { totalCount }
    accepted: memberships(filter: { joinStatus: Accepted }) { totalCount }
  }`);
  const [counted] = await rowsOf(sql`select
    (select count(*) from enrollments where state in ('Enrolled', 'Withdrawn')) as enrolled,
    (select count(*) from enrollments where state = 'Applied') as applied,
    (select count(*) from memberships where status = 'Pending') as pending,
    (select count(*) from memberships where status = 'Accepted') as accepted`);
  expect(Object.values(data).map(({ totalCount }) => totalCount)).toEqual(Object.values(counted));
  expect(
    await rowsOf(sql`select * from enrollment_tallies where count <> 0
      except select activity_id, state, count(*) from enrollments group by 1, 2`),
  ).toEqual([]);
});

test('large charts are kept for five minutes, and only for those who manage the same', async () => {
  const apply = (count) =>
    sql`insert into enrollments (id, activity_id, applicant_id, state, owner_status, applied_at)
      select 'enr_' || md5(activities.id || users.id), activities.id, users.id, 'Applied', 'Pending', ${ctx.clock.now()}
      from activities, users
      where not exists (select from enrollments where activity_id = activities.id and applicant_id = users.id)
      limit ${count}`.execute(ctx.db);
  const charted = async (client) =>
    (await client.call(statisticsEndpoints.get))
      .find(({ name }) => name === 'ApplicationsByMonth')
      .rows.reduce((sum, { count }) => sum + count, 0);

  const small = await charted(admin);
  await apply(5_000);
  expect(await charted(admin)).toBe(small + 5_000);
  await apply(1);
  expect(await charted(admin)).toBe(small + 5_000);
  expect(await charted(createClient(campus.urls, () => signIn(sample.viewers.student)))).toBe(0);
  campus.clock.advance(5 * MINUTE);
  expect(await charted(admin)).toBe(small + 5_001);
});
