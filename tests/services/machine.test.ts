import { appendFileSync, readdirSync, rmSync, statfsSync } from 'node:fs';
import pg from 'pg';
import { pino } from 'pino';
import { expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '#api/platform/db/database.ts';
import { queryOnce } from '#api/platform/db/transactions.ts';
import { apiConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { CAMPUS, runCampus, runProgram } from '#tests/support/command.ts';
import { startPgBouncer } from '#tests/support/pgbouncer.ts';
import { freePorts } from '#tests/support/ports.ts';
import { createDatabase } from '#tests/support/postgres.ts';
import { startSmtp } from '#tests/support/smtp.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

async function newSite() {
  const [[PORT, API_PORT], DATA_DIR] = [await freePorts(2), temporaryDirectory()];
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const visitor = createClient({
    api: `http://127.0.0.1:${API_PORT}`,
    bff: `http://127.0.0.1:${PORT}`,
  });
  const password = 'Machine-test-1';
  return {
    settings: { PORT, API_PORT, DATA_DIR },
    visitor,
    register: (email) =>
      visitor.call(accounts.register, { email, password, name: 'Ana', surname: 'Pop' }),
    login: (email) => visitor.call(accounts.login, { email, password }),
  };
}

test('on a full disk, the embedded database serves reads, refuses writes, recovers and stops when asked', async () => {
  const { settings, visitor, register, login } = await newSite();
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  // A disk of 200 MB that only this server sees.
  const script = `mount -t tmpfs -o size=200m none "$DATA_DIR" && exec "$0" ${CAMPUS} serve`;
  const server = runProgram(
    'unshare',
    ['--map-root-user', '--mount', 'sh', '-c', script, process.execPath],
    {
      ...settings,
      SMTP_URL: smtp.url,
    },
  );
  onTestFinished(() => server.stop('SIGKILL'));
  await server.started();
  const disk = `/proc/${server.child.pid}/root${settings.DATA_DIR}`;
  expect(readdirSync(disk)).toContain('database');
  const takeUp = (bytes) => appendFileSync(`${disk}/ballast`, Buffer.alloc(bytes));
  // The reserve is for the statement that is under way, so that one may end before the rest goes.
  async function fill() {
    const { bavail, bsize } = statfsSync(disk);
    takeUp(bavail * bsize - 48 * 2 ** 20);
    await visitor.graphql('{ activities(first: 1) { totalCount } }');
    expect(() => takeUp(64 * 2 ** 20)).toThrow('ENOSPC');
  }

  await fill();
  await expect(register('full@people.example')).rejects.toMatchObject({
    code: 'STORAGE_FULL',
    status: 507,
  });
  expect(await visitor.graphql('{ activities(first: 1) { totalCount } }')).toEqual({
    data: { activities: { totalCount: 0 } },
  });

  rmSync(`${disk}/ballast`);
  await register('room@people.example');
  await expect.poll(() => smtp.received, { timeout: 30_000 }).toHaveLength(1);
  await visitor.call(accounts.confirmEmail, {
    token: /token=([\w.-]+)/.exec(smtp.received[0].text)[1],
  });
  expect(await login('room@people.example')).toHaveProperty('token');

  await fill();
  const { status, stdout } = await server.stop();
  expect(status).toBe(0);
  expect(stdout).toMatch(/Less than 64 MB is free.*There is room in DATA_DIR again/s);
});

test('behind PgBouncer, a new database is migrated, and takes writes and runs their jobs', async () => {
  const { settings, visitor, register, login } = await newSite();
  const [pooler, smtp] = [
    await startPgBouncer(await createDatabase(inject('postgresUrl'), 'pooled')),
    await startSmtp(),
  ];
  onTestFinished(() => pooler.close());
  onTestFinished(smtp.close);
  const server = runCampus(['serve'], {
    ...settings,
    DATABASE_URL: pooler.url,
    SMTP_URL: smtp.url,
  });
  onTestFinished(() => server.stop());
  await server.started();

  const addresses = ['a', 'b', 'c', 'd'].map((name) => `${name}@people.example`);
  await Promise.all(addresses.map(register));
  await expect.poll(() => smtp.received, { timeout: 30_000 }).toHaveLength(4);
  for (const { to, text } of smtp.received) {
    await visitor.call(accounts.confirmEmail, { token: /token=([\w.-]+)/.exec(text)[1] });
    expect(await login(to.text)).toHaveProperty('token');
  }
});

test('statements are prepared except behind a pooler, and outlast a migration of their table', async () => {
  const url = await createDatabase(inject('postgresUrl'), 'prepared');
  const pooler = await startPgBouncer(url);
  onTestFinished(() => pooler.close());
  async function open(DATABASE_URL) {
    const database = await openDatabase(
      apiConfig(readSettings({ DATABASE_URL }), {}),
      pino({ level: 'silent' }),
    );
    onTestFinished(() => database.engine.close());
    const run = async (text, ...values) => (await queryOnce(database.connect(), text, values)).rows;
    await run('create table if not exists things as select 1 as id');
    const read = () => run('select * from things where id = $1', 1);
    async function prepare() {
      for (let use = 0; use < 3; use += 1) await read();
      return (await run('select from pg_prepared_statements')).length;
    }
    return { ...database, run, read, prepare };
  }

  expect(await (await open(pooler.url)).prepare()).toBe(0);
  const { run, read, prepare, transaction } = await open(url);
  expect(await prepare()).toBe(1);
  await run('alter table things add column one int');
  expect(await read()).toEqual([{ id: 1, one: null }]);
  expect(await prepare()).toBe(2);
  await run('alter table things add column two int');
  expect(await transaction(read)).toEqual([{ id: 1, one: null, two: null }]);
});

test('a role that does not own its database is told so in one line', async () => {
  const { settings } = await newSite();
  const url = new URL(await createDatabase(inject('postgresUrl'), 'not_owned'));
  const owner = new pg.Client(url.href);
  await owner.connect();
  await owner.query('create role tenant login').finally(() => owner.end());
  url.username = 'tenant';

  const { status, stderr } = await runCampus(['serve'], { ...settings, DATABASE_URL: url.href })
    .ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.*permission denied.*the owner of its database.*\n$/);
});
