import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { startCluster } from '#tests/support/cluster.ts';
import { zipOf } from '#tests/support/zip.ts';

const PATIENTLY = { timeout: 60_000 };
const { url, sides, postgres, s3, mail } = await startCluster(afterAll);
const visitors = sides.map(({ urls }) => createClient(urls));

/** One sign-in, made at the first side, as a client of each side. */
async function signIn(role) {
  const { token, user } = await visitors[0].call(accountEndpoints.login, {
    email: demoAddressOf(role),
    password: DEMO_PASSWORD,
  });
  return { user, at: sides.map(({ urls }) => createClient(urls, async () => token)) };
}

async function outcomeAt(client) {
  const { errors } = await client.graphql('{ activities(first: 1) { nodes { title } } }');
  const { status } = await (await client.fetch('/readyz')).json();
  return [errors?.[0].extensions.code ?? 'served', status];
}
const [SERVED, REFUSED] = [
  ['served', 'ok'],
  ['UNAVAILABLE', 'unavailable'],
];
const outcomes = () => Promise.all(visitors.map(outcomeAt));
const download = async (client, file) =>
  Buffer.from(await (await client.fetch(file.url.replace(url, ''))).arrayBuffer());

test('the main journey and a university sign-in pass in a browser, through the balancer', async () => {
  const only = ['--grep', 'verified badge, in en|withholds the address', '--workers', '1'];
  const { stdout } = await promisify(execFile)(
    'node_modules/.bin/playwright',
    ['test', '--config', 'tests/e2e', ...only],
    { env: { ...process.env, CAMPUS_URL: url } },
  ).catch((error) => error);
  expect(stdout).toContain('2 passed');
  expect(sides.flatMap(({ settings }) => readdirSync(settings.DATA_DIR))).toEqual([]);
}, 400_000);

test('every process counts its requests, away from the public port', async () => {
  await outcomes();
  for (const { api, bff } of sides) {
    const [ofApi, ofBff] = await Promise.all(
      [api, bff].map(async ({ metricsUrl }) => (await fetch(metricsUrl)).text()),
    );
    expect(ofApi).toMatch(/_count\{method="GET",route="\/api\/Activities\/List",status="200"\} \d/);
    expect(ofBff).toMatch(/_count\{route="graphql",status="200"\} \d[^]*process_resident_memory/);
  }
  expect(await (await fetch(`${url}/metrics`)).text()).not.toContain('process_resident_memory');
});

test('wrong passwords count together', async () => {
  const codes = [];
  for (let guess = 0; guess < 12; guess++) {
    const login = { email: 'nobody@demo.example', password: 'Wrong-guess-1' };
    codes.push(await visitors[guess % 2].call(accountEndpoints.login, login).catch((e) => e.code));
  }
  expect(codes.slice(9)).toEqual(['INVALID_CREDENTIALS', 'RATE_LIMITED', 'RATE_LIMITED']);
});

test('a change at one side rings the bell at the other, and is mailed once', async () => {
  const [person, admin] = [await signIn('None'), await signIn('Admin')];
  const { unreadCount } = await person.at[0].call(notificationEndpoints.getInbox);
  const bell = person.at[1].subscribe('subscription { inboxChanged { unreadCount } }');
  await bell.next();
  const before = (await mail.subjectsTo(person.user.email)).length;
  await person.at[0].call(roleEndpoints.add, { addRole: 'Student' });
  await admin.at[0].call(roleEndpoints.approve, {
    userId: person.user.userId,
    userRole: 'Student',
  });

  expect((await bell.next()).value.data.inboxChanged.unreadCount).toBe(unreadCount + 1);
  await bell.return();
  await expect.poll(() => mail.subjectsTo(person.user.email), PATIENTLY).toHaveLength(before + 1);
});

test('without the store, files are refused clearly and the rest is served, until it is back', async () => {
  const [one, other] = (await signIn('Student')).at;
  const file = await one.upload('ApplicationArchive', 'Work.zip', zipOf('My work'));
  await s3.stop();
  await expect(one.upload('ApplicationArchive', 'More.zip', zipOf('More'))).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    status: 503,
  });
  expect(String(await download(other, file))).toContain('"UNAVAILABLE"');
  expect(await outcomeAt(one)).toEqual(['served', 'degraded']);

  await s3.start();
  await expect.poll(outcomes, PATIENTLY).toEqual([SERVED, SERVED]);
  expect(await download(other, file)).toEqual(zipOf('My work'));
});

test('without the database, everyone is told so, and is served and mailed once it is back', async () => {
  postgres.stop('immediate');
  expect(await outcomes()).toEqual([REFUSED, REFUSED]);
  expect((await visitors[0].fetch('/healthz', {}, sides[0].urls.api)).status).toBe(200);

  postgres.start();
  await expect.poll(outcomes, PATIENTLY).toEqual([SERVED, SERVED]);
  const person = { name: 'A', surname: 'B', email: 'late@demo.example', password: DEMO_PASSWORD };
  await visitors[1].call(accountEndpoints.register, person);
  await expect.poll(() => mail.subjectsTo(person.email), PATIENTLY).toHaveLength(1);
});

test('when one API is killed, the other side carries on, and its own BFF recovers', async () => {
  await sides[0].api.stop('SIGKILL');
  expect(await outcomes()).toEqual([REFUSED, SERVED]);
  await sides[0].api.start();
  expect(await outcomes()).toEqual([SERVED, SERVED]);
});

test('a shutdown finishes the request in hand, and takes no more', async () => {
  const [{ api, bff, settings }] = sides;
  const holder = new pg.Client(settings.DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin; lock table articles');
  const answering = visitors[0].graphql('{ articles(first: 1) { totalCount } }');
  const waiting = `select from pg_locks where not granted and relation = 'articles'::regclass`;
  await expect.poll(async () => (await holder.query(waiting)).rowCount, PATIENTLY).toBe(1);

  const stopping = [bff.stop(), api.stop()];
  for (const origin of Object.values(sides[0].urls)) {
    const isOpen = async () => (await fetch(`${origin}/healthz`).catch(() => null))?.ok ?? false;
    await expect.poll(isOpen, PATIENTLY).toBe(false);
  }
  await holder.query('commit');
  expect((await answering).data.articles.totalCount).toBeGreaterThan(0);
  expect((await Promise.all(stopping)).map(({ status }) => status)).toEqual([0, 0]);
});
