import sharp from 'sharp';
import { expect, test } from 'vitest';
import { issueAssertion } from '#api/features/assertions/issue.ts';
import { confirmAddress, rotateKey } from '#api/features/assertions/issuer-settings.ts';
import { getCurrentSigningKey } from '#api/features/assertions/queries/issuer.ts';
import { updateAccount } from '#api/features/users/queries.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { badgeEndpoints as badges } from '#domain/badges/contract.ts';
import { calendarEndpoints as calendars } from '#domain/calendars/contract.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { DAY } from '#domain/platform/time.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { award, GRADES, participate, versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL, START, startCampus } from '#tests/support/campus.ts';
import { verifyOutside } from '#tests/support/outside-verifier.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';

const campus = await startCampus();
const { ctx, visitor } = campus;
const staff = await addStaff(campus);
const { coordinator, approver, institution } = staff;
const TOP_GRADES = GRADES.map(({ sdg }) => ({ sdg, grade: 5 }));

const open = (url) => visitor.fetch(url.replace(PUBLIC_URL, ''));
const json = async (url) => (await open(url)).json();
const bytes = async (url) => Buffer.from(await (await open(url)).arrayBuffer());
const check = async (body) =>
  (await visitor.fetch('/credentials/verify', { method: 'POST', body })).json();
const statusOf = async (credential) => (await check(JSON.stringify(credential))).status;
const subjectsOf = async (person) => (await campus.subjectsTo(person)).join('\n');
const rotate = () => ctx.transaction(async () => rotateKey(ctx, await getCurrentSigningKey(ctx)));

async function newHolder(badge) {
  campus.clock.set(START);
  const holder = await addUser(campus, { name: 'Ștefan', surname: 'Yıldız', institution });
  const assertion = await award(campus, staff, holder, badge);
  return { holder, assertion, id: assertion.id, credential: await json(assertion.credentialUrl) };
}

test('a badge verifies as JSON, PNG and SVG, and has a certificate', async () => {
  const { fileId } = await coordinator.upload('Image', 'badge.png', PICTURE);
  const { assertion, credential } = await newHolder({ imageId: fileId, assessment: 'An exam' });
  const png = await bytes(assertion.bakedImageUrl);
  const svg = `<svg><openbadges:credential><![CDATA[${JSON.stringify(credential)}]]></openbadges:credential></svg>`;
  for (const file of [JSON.stringify(credential), png, svg])
    expect(await check(file)).toMatchObject({
      status: 'valid',
      assertionId: assertion.id,
      claims: { recipientName: 'Ștefan Yıldız' },
    });
  expect((await sharp(png).raw().toBuffer()).length).toBeGreaterThan(0);
  expect((await bytes(`${assertion.certificateUrl}?language=ro`)).toString('latin1')).toMatch(
    /^%PDF-[^]*DejaVuSans[^]*%%EOF/,
  );
  expect(credential.credentialSubject.achievement).toMatchObject({
    creator: { name: institution.name, address: { addressCountryCode: 'RO' } },
    criteria: { narrative: expect.stringContaining('An exam') },
  });
});

test('a badge is not yet valid until the moment that it was signed', async () => {
  const { assertion, credential } = await newHolder();
  campus.clock.set(assertion.issuedOn);
  expect(await statusOf(credential)).toBe('valid');
  campus.clock.advance(-1_000);
  expect(await check(JSON.stringify(credential))).toMatchObject({
    status: 'not-yet-valid',
    assertionId: assertion.id,
  });
});

test('the name that an Admin sets is on new badges and calendars, and leaves old badges alone', async () => {
  const before = await newHolder();
  const admin = await addUser(campus, { roles: ['Admin'], sendNotifications: false });
  await admin.call(siteEndpoints.update, { expectedVersion: 1, name: 'Alianța Dunării' });
  const { holder, credential } = await newHolder();
  const feed = await holder.call(calendars.setFeed, { isEnabled: true });

  expect(credential.issuer.name).toBe('Alianța Dunării');
  expect(await (await open(feed.url)).text()).toContain('X-WR-CALNAME:Alianța Dunării');
  expect(await check(JSON.stringify(before.credential))).toMatchObject({
    status: 'valid',
    claims: { issuerName: ctx.config.allianceName },
  });
});

test('an altered credential is invalid, here and to an outside verifier', async () => {
  const { credential } = await newHolder();
  const altered = { ...credential, name: 'Doctorate' };
  expect([await verifyOutside(credential, json), await verifyOutside(altered, json)]).toEqual([
    'valid',
    'invalid',
  ]);
  for (const forged of [
    altered,
    { ...credential, proof: undefined },
    { ...credential, credentialStatus: undefined },
    { ...credential, extra: 1 },
    { ...credential, '@context': null },
    { ...credential, validFrom: 7 },
  ])
    expect(await check(JSON.stringify(forged))).toMatchObject({
      status: 'invalid',
      assertionId: null,
      claims: null,
    });
});

test.each([
  ['nothing', '', 'NOT_A_BADGE'],
  ['other JSON', '{"a": null}', 'NOT_A_BADGE'],
  ['a plain picture', PICTURE, 'NOT_A_BADGE'],
  ['a plain drawing', '<svg/>', 'NOT_A_BADGE'],
  ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), 'CREDENTIAL_TOO_COMPLEX'],
  ['many values', JSON.stringify(Array.from({ length: 3_000 }, () => 1)), 'CREDENTIAL_TOO_COMPLEX'],
  ['a huge file', Buffer.alloc(LIMITS.fileBytes + 1), 'FILE_TOO_LARGE'],
])('verifying %s is refused', async (_, body, code) => {
  expect((await check(body)).errorMessage.code).toBe(code);
});

test('old badges outlive a key rotation, and can still be revoked', async () => {
  const before = await newHolder();
  await rotate();
  const after = await newHolder();
  expect(after.credential.proof.verificationMethod).not.toBe(
    before.credential.proof.verificationMethod,
  );
  expect(await statusOf(before.credential)).toBe('valid');

  const academic = await addUser(campus, { institution, roles: ['AcademicCoordinator'] });
  await academic.call(assertions.revoke, { id: before.id, reason: 'Plagiarism.' });
  expect([await statusOf(before.credential), await statusOf(after.credential)]).toEqual([
    'revoked',
    'valid',
  ]);
  expect([
    await verifyOutside(before.credential, json),
    await verifyOutside(after.credential, json),
  ]).toEqual(['revoked', 'valid']);
  expect((await visitor.get(assertions, before.id)).revocationReason).toBeNull();
  expect((await campus.mailTo(before.holder.email)).map(({ text }) => text).join()).toContain(
    'Plagiarism.',
  );
  expect((await open(before.assertion.certificateUrl)).status).toBe(409);
  expect(await before.holder.call(assertions.getPassport)).toEqual({
    badgeCount: 0,
    ectsCredits: 0,
    grades: [],
  });
});

test('a new address must be confirmed, and what its did:key signed survives a rotation', async () => {
  const publicUrl = 'http://intranet.example';
  const moved = { ...ctx, config: { ...ctx.config, publicUrl } };
  const { enrollment } = await participate(campus, staff, await addUser(campus));
  const issue = () =>
    ctx.transaction(() => issueAssertion(moved, { enrollmentId: enrollment.id, grades: GRADES }));
  await expect(issue()).rejects.toMatchObject({ code: 'ADDRESS_UNCONFIRMED' });
  await expect(confirmAddress(moved, { publicUrl: PUBLIC_URL })).rejects.toMatchObject({
    code: 'INVALID_VALUE',
  });
  await ctx.transaction(() => confirmAddress(moved, { publicUrl }));
  const { id } = await issue();
  const credential = await json(`/credentials/${id}`);
  expect(credential.issuer.id).toMatch(/^did:key:/);

  await rotate();
  expect(await statusOf(credential)).toBe('valid');
  await coordinator.call(assertions.revoke, { id, reason: 'Mistake.' });
  expect(await statusOf(credential)).toBe('revoked');
});

test('a reissue replaces the badge, on the profile too, or else changes nothing', async () => {
  const { holder, id, credential } = await newHolder();
  const shown = async () =>
    (await visitor.call(assertions.listOnProfiles, { parentIds: [holder.id] }))[0].edges.map(
      ({ node }) => node.id,
    );
  await updateAccount(ctx, holder.id, { isProfilePublic: true, surname: 'Popescu' });
  expect(await shown()).toEqual([]);
  await holder.call(assertions.setOnProfile, { id, isOnProfile: true });

  await expect(
    coordinator.call(assertions.reissue, { id, reason: 'Name.', grades: [] }),
  ).rejects.toMatchObject({ code: 'GRADES_MISMATCH' });
  expect([await statusOf(credential), await shown()]).toEqual(['valid', [id]]);

  const fresh = await coordinator.call(assertions.reissue, {
    id,
    reason: 'Name.',
    grades: TOP_GRADES,
  });
  expect([fresh.recipientName, await statusOf(credential), await shown()]).toEqual([
    'Ștefan Popescu',
    'revoked',
    [fresh.id],
  ]);
  expect(await holder.call(assertions.getPassport)).toEqual({
    badgeCount: 1,
    ectsCredits: 3,
    grades: TOP_GRADES,
  });
  await updateAccount(ctx, holder.id, { isProfilePublic: false });
  expect(await shown()).toEqual([]);
});

test('a holder who changes address and leaves the university keeps the badge', async () => {
  const { holder, assertion, id, credential } = await newHolder();
  const email = `new.${holder.email}`;
  await updateAccount(ctx, holder.id, { email, institutionId: null });
  const matches = async (address) =>
    (await visitor.call(assertions.testRecipient, { id, email: address })).matches;

  expect(await json(assertion.credentialUrl)).toEqual(credential);
  expect(await statusOf(credential)).toBe('valid');
  expect(await holder.nodes(assertions.list)).toMatchObject([{ id }]);
  expect([
    await matches(` ${holder.email.toUpperCase()} `),
    await matches(email),
    await matches(coordinator.email),
  ]).toEqual([true, true, false]);
});

test('an amendment waits for approval, is escalated after five days, and changes nothing signed', async () => {
  const global = await addUser(campus, { roles: ['GlobalAcademicCoordinator'] });
  const { assertion, credential } = await newHolder();
  const badgeId = credential.credentialSubject.achievement.id.split('/').at(-1);
  const amend = async (fields) =>
    coordinator.call(badges.amend, {
      ...versionOf(await coordinator.get(badges, badgeId)),
      ...fields,
    });
  await expect(amend({ canExpire: true })).rejects.toMatchObject({ code: 'REQUIRED' });
  const proposed = await amend({ name: 'Renamed' });
  await expect(amend({ name: 'Again' })).rejects.toMatchObject({ code: 'AMENDMENT_PENDING' });
  expect(await visitor.get(badges, badgeId)).toMatchObject({
    name: assertion.name,
    amendment: null,
  });

  const pending = (filter) => approver.nodes(badges.list, { scope: 'AwaitingReview', ...filter });
  expect(await pending({ providerId: institution.id, sDGs: ['ClimateAction'] })).toMatchObject([
    { id: badgeId },
  ]);
  expect(await pending({ sDGs: ['NoPoverty'] })).toEqual([]);

  for (const [days, isTold] of [
    [4, false],
    [1, true],
  ]) {
    campus.clock.advance(days * DAY);
    await campus.api.sweep();
    expect((await subjectsOf(global)).includes('five days')).toBe(isTold);
  }
  expect((await approver.call(badges.approveAmendment, versionOf(proposed))).name).toBe('Renamed');
  expect(await json(assertion.credentialUrl)).toEqual(credential);
});
