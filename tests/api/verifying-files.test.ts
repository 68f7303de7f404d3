import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bakePng } from '#api/features/assertions/credentials/png.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { award, versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const holder = await addUser(campus, { name: '王伟', surname: '' });
const download = async (url) =>
  Buffer.from(await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).arrayBuffer());
const check = async (body) =>
  (await campus.visitor.fetch('/credentials/verify', { method: 'POST', body })).json();
const png = await sharp(PICTURE).png().toBuffer();

test('our certificate verifies until its badge is revoked, also with its link alone', async () => {
  const assertion = await award(campus, staff, holder);
  const pdf = await download(assertion.certificateUrl);
  expect(pdf.toString('latin1')).toContain('NotoSansHans');
  const without = (name) =>
    Buffer.from(pdf.toString('latin1').replaceAll(name, '/Other'), 'latin1');
  const files = [without('/URI'), without('/OpenBadgeCredential')];
  for (const file of files)
    expect(await check(file)).toMatchObject({
      status: 'valid',
      assertionId: assertion.id,
      claims: { recipientName: '王伟' },
    });

  await staff.coordinator.call(assertionEndpoints.revoke, {
    ...versionOf(assertion),
    reason: 'A mistake.',
  });
  for (const file of files) expect((await check(file)).status).toBe('revoked');
});

test('any other PDF holds no badge', async () => {
  expect((await check('%PDF-1.7\n%%EOF')).errorMessage.code).toBe('NOT_A_BADGE');
});

test('our credential in another picture comes back with the true one', async () => {
  const { credentialUrl, imageUrl } = await award(campus, staff, holder);
  const credential = String(await download(credentialUrl));
  expect(await check(bakePng(png, credential))).toMatchObject({ status: 'valid', imageUrl });
});

const HOSTED = 'https://lms.example/assertions/41.json';
const textChunk = Buffer.from(`\0\0\0\0tEXtopenbadges\0${HOSTED}\0\0\0\0`);
textChunk.writeUInt32BE(textChunk.length - 12);

test.each([
  [
    'JSON',
    JSON.stringify({
      uid: '41',
      recipient: { type: 'email' },
      badge: HOSTED,
      verify: { type: 'hosted' },
    }),
  ],
  ['PNG', Buffer.concat([png.subarray(0, 33), textChunk, png.subarray(33)])],
  ['SVG', `<svg><openbadges:assertion verify="${HOSTED}"/></svg>`],
])('an older badge as %s is unverifiable', async (_, file) => {
  expect(await check(file)).toMatchObject({ status: 'unverifiable', imageUrl: null });
});
