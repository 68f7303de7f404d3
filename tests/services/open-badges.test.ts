import { readFileSync } from 'node:fs';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { expect, test } from 'vitest';
import { readBadgeFile } from '#api/features/assertions/credentials/read-file.ts';
import { award } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const read = (name) => readFileSync(`../shared/data/open-badges/${name}`);
const check = async (body) =>
  (await campus.visitor.fetch('/credentials/verify', { method: 'POST', body })).json();
const BASIC = 'dcc/didKey-legacyRegistry-noStatus-noExpiry-basicOBv3.json';
const EXPIRED = 'dcc/didKey-twoOIDF-validStatus-expired.json';

test.each([
  [BASIC, 'valid'],
  [EXPIRED, 'expired'],
  ['1edtech/simple.json', 'unverifiable'],
  ['1edtech/simple-err-proof-value.json', 'unverifiable'],
  ['1edtech/simple-json.png', 'unverifiable'],
  ['1edtech/simple-json.svg', 'unverifiable'],
])('%s is %s, and is never taken for ours', async (name, status) => {
  expect(await check(read(name))).toMatchObject({ status, assertionId: null });
});

test.each(['png', 'svg'])('the credential is read out of 1EdTech’s %s', (type) => {
  expect(readBadgeFile(read(`1edtech/simple-json.${type}`)).credential.type).toContain(
    'OpenBadgeCredential',
  );
});

test('a stranger’s credential is not valid once altered, or with its expiry respelled', async () => {
  const altered = { ...JSON.parse(read(BASIC).toString()), name: 'Doctorate' };
  expect((await check(JSON.stringify(altered))).status).toBe('invalid');

  const { validUntil, ...rest } = JSON.parse(read(EXPIRED).toString());
  const hidden = { '@value': validUntil, '@type': 'http://www.w3.org/2001/XMLSchema#dateTime' };
  const respelled = { ...rest, 'https://www.w3.org/2018/credentials#validUntil': hidden };
  expect((await check(JSON.stringify(respelled))).finding).toBe('UnsupportedForm');
});

test('our credential passes the official schema', async () => {
  const { id } = await award(campus, await addStaff(campus), await addUser(campus), {
    assessment: 'An exam',
    canExpire: true,
    expiryDate: '2030-01-01',
  });
  const credential = await (await campus.visitor.fetch(`/credentials/${id}`)).json();
  const validate = new Ajv2019({ strict: false, validateFormats: false }).compile(
    JSON.parse(read('schema/ob_v3p0_achievementcredential_schema.json').toString()),
  );
  validate(credential);
  expect(validate.errors).toBeNull();
  expect(validate({ ...credential, validFrom: undefined })).toBe(false);
});
