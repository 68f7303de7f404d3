import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { readSecret, TOKEN_KEY } from '#api/platform/secrets/queries.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { CAMPUS, runCampus, runProgram } from '#tests/support/command.ts';
import { addUser } from '#tests/support/people.ts';
import { freshStorage } from '#tests/support/storage.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { zipOf } from '#tests/support/zip.ts';

const directory = temporaryDirectory();
const at = (name) => join(directory, name);
afterAll(() => rmSync(directory, { recursive: true }));

// The keys come from the age program itself, which also shows that it reads what we write.
for (const name of ['key', 'other'])
  execFileSync('age-keygen', ['-o', at(name)], { stdio: 'ignore' });
const recipient = execFileSync('age-keygen', ['-y', at('key')], { encoding: 'utf8' }).trim();
const [MASTER_KEY, OTHER_KEY] = ['first', 'second'].map((name) => name.padEnd(32, '!'));

const running = await startCampus({ DATABASE_URL: '', MASTER_KEY });
const user = await addUser(running, { name: 'Ștefan' });
const file = await user.upload('ApplicationArchive', 'work.zip', zipOf('My work'));
const token = await user.token();
const settings = { DATA_DIR: running.ctx.config.dataDir, MASTER_KEY };

const inShell = (script, environment) =>
  runProgram('bash', ['-c', script], { ...environment, CAMPUS: `${process.execPath} ${CAMPUS}` })
    .ended;
const written = await inShell(`set -o pipefail; $CAMPUS backup - | cat > ${at('backup.age')}`, {
  ...settings,
  BACKUP_RECIPIENTS: recipient,
  LOG_LEVEL: 'debug',
});

const { DATABASE_URL: migrated, DATA_DIR: spare } = await freshStorage();
afterAll(() => rmSync(spare, { recursive: true }));
const restored = { DATA_DIR: temporaryDirectory(), DATABASE_URL: '' };
const restoring = await inShell(
  `cat ${at('backup.age')} | $CAMPUS restore - --identity ${at('key')}`,
  {
    ...restored,
    MASTER_KEY,
  },
);
const copy = await startCampus({ ...restored, MASTER_KEY: OTHER_KEY, OLD_MASTER_KEY: MASTER_KEY });

const oneLine = (words) => ({
  status: 1,
  stderr: expect.stringMatching(`^[^\\n]*${words}[^\\n]*\\n$`),
});

test('a running embedded install is backed up to a pipe, and the age program decrypts it', async () => {
  expect(written.status).toBe(0);
  const plain = gunzipSync(
    execFileSync('age', ['-d', '-i', at('key'), at('backup.age')]),
  ).toString();
  expect(plain).toContain('Ștefan');
  expect(plain).not.toContain(await readSecret(running.ctx, TOKEN_KEY));
  expect(await running.api.metrics.registry.metrics()).toMatch(
    /^campus_last_backup_timestamp_seconds [1-9]/m,
  );
});

test('restored from a pipe, and moved to another master key, it has its sign-ins and files', async () => {
  expect(restoring).toMatchObject({ status: 0, stderr: '' });
  const same = createClient(copy.urls, async () => token);
  expect((await same.call(siteEndpoints.get)).viewer.name).toBe('Ștefan');
  const answer = await same.fetch(file.url.replace(PUBLIC_URL, ''));
  expect(Buffer.from(await answer.arrayBuffer())).toEqual(zipOf('My work'));
  expect(await runCampus(['issuer', 'list-keys'], { ...restored, MASTER_KEY }).ended).toMatchObject(
    oneLine('MASTER_KEY is not the key'),
  );
});

test('it is verified without a database, and a cut one fails', async () => {
  const verify = (name) =>
    runCampus(['verify-backup', at(name), '--identity', at('key')], { DATA_DIR: at('none') }).ended;
  expect((await verify('backup.age')).stdout).toMatch(
    /is whole\. Rows: \d+\. Uploads: 1\.\n.*MASTER_KEY/,
  );
  writeFileSync(at('cut.age'), readFileSync(at('backup.age')).subarray(0, -20));
  expect(await verify('cut.age')).toMatchObject(oneLine('is damaged'));
  expect(existsSync(at('none'))).toBe(false);
});

test.each([
  ['no backup key', [], MASTER_KEY, 'This backup is encrypted'],
  ['a wrong backup key', ['--identity', at('other')], MASTER_KEY, 'not encrypted for any key'],
  ['a wrong master key', ['--identity', at('key')], OTHER_KEY, 'MASTER_KEY is not the key'],
  ['no master key', ['--identity', at('key')], '', 'Set MASTER_KEY'],
])(
  'a restore with %s stops with one line, before anything is touched',
  async (_, options, key, words) => {
    const ended = runCampus(['restore', at('backup.age'), ...options], {
      DATA_DIR: at('untouched'),
      MASTER_KEY: key,
    }).ended;
    expect(await ended).toMatchObject(oneLine(words));
    expect(existsSync(at('untouched'))).toBe(false);
  },
);

test('only a start brings in a master key, and OLD_MASTER_KEY alone takes it away', async () => {
  const run = (parameters, keys) =>
    runCampus(parameters, { DATA_DIR: spare, DATABASE_URL: migrated, ...keys }).ended;
  expect(await run(['key', 'list'], { MASTER_KEY })).toMatchObject(
    oneLine('MASTER_KEY has changed'),
  );
  expect((await run(['migrate'], { MASTER_KEY })).status).toBe(0);
  expect(await run(['migrate'], {})).toMatchObject(oneLine('Set MASTER_KEY'));
  expect((await run(['migrate'], { OLD_MASTER_KEY: MASTER_KEY })).status).toBe(0);
  expect((await run(['key', 'list'], {})).status).toBe(0);
});
