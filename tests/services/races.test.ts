import pg from 'pg';
import { afterAll, expect, test, vi } from 'vitest';
import { lockByName } from '#api/platform/db/upkeep.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addMember, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { refusal } from '#tests/support/refusal.ts';
import { addProvider } from '#tests/support/saml-visits.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const admin = await addUser(campus, { roles: ['Admin'] });
const [holder, watcher] = [1, 2].map(() => new pg.Client(campus.ctx.config.databaseUrl));
await Promise.all([holder.connect(), watcher.connect()]);
afterAll(() => Promise.all([holder.end(), watcher.end()]));

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
const deadlocks = () => campus.logs.filter(({ msg }) => msg === 'deadlock retried').length;

async function countWaiting() {
  const { rows } = await watcher.query(
    `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
  );
  return rows.length;
}

const untilWaiting = (count) => until(async () => expect(await countWaiting()).toBe(count));

async function whileLocked(table, { id }, work) {
  await holder.query('begin');
  await holder.query(`select from ${table} where id = $1 for no key update`, [id]);
  return work().finally(() => holder.query('commit'));
}

/** Starts each call once those before it wait for a lock, lets them all go, and gives their refusals. */
async function race(table, row, calls) {
  const started = [];
  const before = deadlocks();
  await whileLocked(table, row, async () => {
    for (const call of calls) await untilWaiting(started.push(refusal(call())));
  });
  const outcomes = await Promise.all(started);
  expect(deadlocks()).toBe(before);
  return outcomes;
}

const rowsAbout = async (table, column, { id }) =>
  (await watcher.query(`select from ${table} where ${column} = $1`, [id])).rowCount;

test('an application that waits for its turn while the account is erased is refused', async () => {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const [first, leaver] = [await addUser(campus), await addUser(campus)];
  const started = [];
  await leaver.token();
  await whileLocked('activities', activity, async () => {
    await untilWaiting(started.push(refusal(apply(first, activity))));
    const from = campus.logs.length;
    started.push(refusal(apply(leaver, activity)));
    // The caller has been recognised once their session has been read.
    await until(() =>
      expect(campus.logs.slice(from).some(({ sql }) => sql?.includes('"sessions"'))).toBe(true),
    );
    await erase(admin, leaver);
  });
  expect(await Promise.all(started)).toEqual([null, 'UNAUTHENTICATED']);
  expect((await coordinator.get(activities, activity.id)).placesHeld).toBe(1);
});

test('an erasure waits for an application under way, and takes it along', async () => {
  const [activity, leaver] = [await publishActivity(staff), await addUser(campus)];
  expect(
    await race('activities', activity, [() => apply(leaver, activity), () => erase(admin, leaver)]),
  ).toEqual([null, null]);
  expect(await rowsAbout('enrollments', 'applicant_id', leaver)).toBe(0);
});

test('an erasure waits for a university sign-in under way, and takes its identity along', async () => {
  const { visit, exchange } = await addProvider(campus);
  const { user } = await exchange(await visit('leaver'));
  const { rows } = await watcher.query('select id from identities where user_id = $1', [user.id]);
  const again = await visit('leaver');
  expect(
    await race('identities', rows[0], [() => exchange(again), () => erase(admin, user)]),
  ).toEqual([null, null]);
  expect(await rowsAbout('identities', 'user_id', user)).toBe(0);
});

const DUTIES = {
  handover: (activity, userId) =>
    coordinator.call(organising.handOver, { ...versionOf(activity), userId }),
  'co-organising': (activity, userId) =>
    coordinator.call(organising.addCoOrganiser, { ...versionOf(activity), userId }),
  'an invitation': (activity, userId) =>
    coordinator.call(enrollments.invite, { activityId: activity.id, userId }),
};

async function withFormerApplicant() {
  const [activity, leaver] = [await publishActivity(staff), await addUser(campus)];
  await leaver.call(enrollments.withdraw, versionOf(await apply(leaver, activity)));
  return { activity, leaver };
}

test.each(Object.entries(DUTIES))('%s just before an erasure is seen by it', async (duty, give) => {
  const { activity, leaver } = await withFormerApplicant();
  expect(
    await race('activities', activity, [
      () => give(activity, leaver.id),
      () => erase(admin, leaver),
    ]),
  ).toEqual([null, duty === 'handover' ? 'STILL_COORDINATOR' : null]);
  expect(await rowsAbout('co_organisers', 'user_id', leaver)).toBe(0);
  expect((await coordinator.get(activities, activity.id)).placesHeld).toBe(0);
});

test.each(Object.entries(DUTIES))('%s just after an erasure finds nobody', async (_, give) => {
  const { activity, leaver } = await withFormerApplicant();
  expect(
    await race('activities', activity, [
      () => erase(admin, leaver),
      () => give(activity, leaver.id),
    ]),
  ).toEqual([null, 'NOT_FOUND']);
});

test('a community that is handed over just before an erasure keeps its Owner', async () => {
  const community = await publishCommunity(campus);
  const heir = await addMember(campus, community);
  const handOver = () =>
    community.owner.call(communities.handOver, { ...versionOf(community), userId: heir.id });
  expect(await race('communities', community, [handOver, () => erase(admin, heir)])).toEqual([
    null,
    'LAST_OWNER',
  ]);
});

test('twelve withdrawals that wait for one activity hold one connection', async () => {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const withdrawals = [];
  for (let index = 0; index < 12; index++) {
    const student = await addUser(campus);
    const enrollment = await apply(student, activity);
    withdrawals.push(() => refusal(student.call(enrollments.withdraw, versionOf(enrollment))));
  }
  await campus.api.queue.drain();

  const from = campus.logs.length;
  const begun = () =>
    campus.logs
      .slice(from)
      .filter(({ sql }) => sql?.startsWith('select "activity_id" from "enrollments"'));
  const started = await whileLocked('activities', activity, async () => {
    const all = withdrawals.map((withdraw) => withdraw());
    await until(() => expect(begun()).toHaveLength(12));
    await untilWaiting(1);
    expect((await campus.visitor.get(activities, activity.id)).placesHeld).toBe(12);
    expect(await countWaiting()).toBe(1);
    return all;
  });
  expect(await Promise.all(started)).toEqual(Array(12).fill(null));
});

test('the victim of a deadlock is run again', async () => {
  const { db, transaction } = campus.ctx;
  const [held, before] = [new Set(), deadlocks()];
  const cross = (first, second) =>
    transaction(async () => {
      await lockByName(db, first);
      held.add(first);
      await until(() => expect(held.size).toBe(2));
      await lockByName(db, second);
      return first;
    });
  expect(await Promise.all([cross('one', 'other'), cross('other', 'one')])).toEqual([
    'one',
    'other',
  ]);
  expect(deadlocks()).toBeGreaterThan(before);
});
