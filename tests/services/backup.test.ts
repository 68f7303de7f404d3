import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { webhookEndpoints } from '#domain/webhooks/contract.ts';
import { apply, award, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL, START, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { runCampus } from '#tests/support/command.ts';
import { startS3 } from '#tests/support/daemons.ts';
import { keyMaker } from '#tests/support/keys.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { freePorts } from '#tests/support/ports.ts';
import { createDatabase } from '#tests/support/postgres.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { zipOf } from '#tests/support/zip.ts';

const directory = temporaryDirectory();
const at = (name) => join(directory, name);
afterAll(() => rmSync(directory, { recursive: true }));

async function succeed(parameters, settings) {
  const { status, stderr, stdout } = await runCampus(parameters, settings).ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

// The first installation has no mail server, so its mail is still queued when it is backed up.
const original = await startCampus({ SMTP_URL: '', OUTGOING_PRIVATE_RANGES: '127.0.0.1' });
const [staff, student] = [
  await addStaff(original),
  await addUser(original, { name: 'Ștefan "\\' }),
];
const assertion = await award(original, staff, student);
original.clock.set(START);
const { fileId } = await student.upload('ApplicationArchive', 'Lucrări.zip', zipOf('My work'));
await apply(student, await publishActivity(staff), { fileId });
const token = await student.token();
const admin = await addUser(original, { roles: ['Admin'] });
const { webhook } = await admin.call(webhookEndpoints.create, {
  serviceKeyId: (await keyMaker(original, admin)(['ReadCatalogue'])).id,
  url: `http://127.0.0.1:${(await freePorts(1))[0]}/`,
  kinds: ['Erasure'],
});
const adminToken = await admin.token();
const inUse = {
  DATA_DIR: original.ctx.config.dataDir,
  DATABASE_URL: original.ctx.config.databaseUrl,
};
await succeed(['backup', at('first.tgz')], inUse);

// From PostgreSQL to the embedded engine, and from there to PostgreSQL and S3.
const s3 = await startS3();
afterAll(() => s3.remove());
const firstReport = await succeed(['restore', at('first.tgz')], { DATA_DIR: at('embedded') });
await succeed(['backup', at('second.tgz')], { DATA_DIR: at('embedded') });
const onPostgres = {
  ...s3.settings,
  DATA_DIR: temporaryDirectory(),
  DATABASE_URL: await createDatabase(inject('postgresUrl'), 'restored'),
};
const secondReport = await succeed(['restore', at('second.tgz')], onPostgres);
afterAll(() => rmSync(onPostgres.DATA_DIR, { recursive: true }));
const copies = [
  ['the embedded engine', await startCampus({ DATA_DIR: at('embedded'), DATABASE_URL: '' })],
  ['PostgreSQL and S3', await startCampus(onPostgres)],
];

const QUERY =
  '{ viewer { name email } enrollments { nodes { state appliedAt file { url } activity { title sdgs periodEndDate placesHeld } } } assertions { nodes { id grades { sdg grade } } } }';

test('a restore switches webhooks off, and says so when any was on', async () => {
  expect(firstReport).toContain('Webhooks switched off: 1.');
  expect(secondReport).not.toContain('Webhooks');
  const readers = [
    admin,
    ...copies.map(([, { urls }]) => createClient(urls, async () => adminToken)),
  ];
  expect(
    await Promise.all(readers.map((reader) => reader.get(webhookEndpoints, webhook.id))),
  ).toMatchObject([{ offReason: null }, { offReason: 'Restored' }, { offReason: 'Restored' }]);
});

test.each(copies)(
  'restored on %s, it gives the same answers, files, badges and mail',
  async (_, copy) => {
    const same = createClient(copy.urls, async () => token);
    const answer = await same.graphql(QUERY);
    expect(answer).toEqual(await student.graphql(QUERY));
    const { url } = answer.data.enrollments.nodes.find(({ file }) => file).file;
    expect(
      Buffer.from(await (await same.fetch(url.replace(PUBLIC_URL, ''))).arrayBuffer()),
    ).toEqual(zipOf('My work'));

    copy.clock.set(assertion.issuedOn);
    expect(
      await copy.visitor.call(assertionEndpoints.verifyByIds, { ids: [assertion.id] }),
    ).toMatchObject([{ status: 'Valid' }]);
    expect((await copy.mailTo(student.email)).map(({ subject }) => subject)).toContain(
      'You have earned the badge “Școală de vară”',
    );
    expect((await publishActivity(await addStaff(copy))).status).toBe('Approved');
  },
);

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -100)],
  [
    'altered',
    (bytes) =>
      gzipSync(
        Buffer.from(gunzipSync(bytes).toString('latin1').replace('My work', 'My worm'), 'latin1'),
      ),
  ],
  ['no archive', () => Buffer.from('Hello')],
])('a backup that is %s is refused before anything is touched', async (_, damage) => {
  writeFileSync(at('damaged.tgz'), damage(readFileSync(at('first.tgz'))));
  const { status, stderr } = await runCampus(['restore', at('damaged.tgz')], {
    DATA_DIR: at('untouched'),
  }).ended;
  expect([status, stderr, existsSync(at('untouched'))]).toEqual([
    1,
    expect.stringMatching(/^\S+ is damaged.*\n$/),
    false,
  ]);
});

test('a database in use is refused, and so is a place that cannot be written', async () => {
  expect(await runCampus(['restore', at('first.tgz')], inUse).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('This database is in use.'),
  });
  expect(await runCampus(['backup', at('nowhere/a.tgz')], inUse).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^ENOENT.*\n$/),
  });
});

test.each([
  [{ S3_SECRET_ACCESS_KEY: 'wrong' }, 'The bucket uploads cannot be used (403).'],
  [{ S3_URL: `${s3.settings.S3_URL}-2` }, 'The bucket uploads-2 cannot be used (404).'],
  [{ S3_ACCESS_KEY_ID: '' }, 'Set all of S3_URL,'],
])('a store with %o is refused in one line', async (changes, line) => {
  const { status, stderr } = await runCampus(['migrate'], { ...onPostgres, ...changes }).ended;
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(line), '']]);
});

test('a backup takes uploads from S3, and says when the store lacks some', async () => {
  await succeed(['backup', at('third.tgz')], onPostgres);
  const { DATA_DIR, DATABASE_URL } = onPostgres;
  expect(
    await runCampus(['backup', at('bare.tgz')], { DATA_DIR, DATABASE_URL }).ended,
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^It lacks \d of the uploads/),
  });
});
