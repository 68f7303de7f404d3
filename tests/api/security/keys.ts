import { verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { disownKey } from '#api/features/assertions/disowning.ts';
import { describeIssuer } from '#api/features/assertions/issuer-settings.ts';
import { responseXml } from '#api/features/federation/demo/responses.ts';
import { beginKeyRotation, finishKeyRotation } from '#api/features/federation/saml/keys.ts';
import { rotateTokenKey } from '#api/platform/tokens/key-ring.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { award } from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { verifyOutside } from '#tests/support/outside-verifier.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import { REFUSED } from '#tests/support/saml-visits.ts';
import { encryptFor } from '#tests/support/saml.ts';
import { zipOf } from '#tests/support/zip.ts';

export function testKeys({ campus, identityProvider }) {
  const { ctx, clock, visitor } = campus;
  const get = (url) => visitor.fetch(url.replace(PUBLIC_URL, ''));
  const getJson = async (url) => (await get(url)).json();

  test('a SAML key is announced, both keys work, and then only the new one does', async () => {
    const { visit, signed, institutionId } = identityProvider;
    const metadata = async () => (await get('/sso/saml/metadata')).text();
    const isTaken = async (known) =>
      (
        await visit('ana', {
          respond: async (answer) => responseXml(answer, await encryptFor(known, signed(answer))),
        })
      ).location !== REFUSED;
    async function isTrusted(known) {
      const start = await visitor.fetch(`/sso/start?institutionId=${institutionId}`, {
        redirect: 'manual',
      });
      const [text, signature] = new URL(start.headers.get('location')).search
        .slice(1)
        .split('&Signature=');
      return [...known.matchAll(/use="signing".*?X509Certificate>([^<]+)/gs)].some(([, body]) =>
        verify(
          'sha256',
          Buffer.from(text),
          `-----BEGIN CERTIFICATE-----\n${body}\n-----END CERTIFICATE-----`,
          Buffer.from(decodeURIComponent(signature), 'base64'),
        ),
      );
    }
    const standing = async (known) => [await isTaken(known), await isTrusted(known)];

    const old = await metadata();
    expect(await finishKeyRotation(ctx)).toBe(false);
    await beginKeyRotation(ctx);
    const announced = await metadata();
    expect([await standing(old), await standing(announced)]).toEqual([
      [true, true],
      [true, true],
    ]);
    await ctx.transaction(() => finishKeyRotation(ctx));
    expect([await standing(old), await standing(announced)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test('a disowned key leaves the DID document, and its live badges are reissued as they were', async () => {
    const [staff, holder] = [await addStaff(campus), await addUser(campus)];
    const old = await award(campus, staff, holder);
    await holder.call(assertions.setOnProfile, { id: old.id, isOnProfile: true });
    const before = await getJson(old.credentialUrl);
    const [{ publicKey }] = (await describeIssuer(ctx)).keys;

    expect(await ctx.transaction(() => disownKey(ctx, publicKey))).toBe(1);
    expect(await (await get('/.well-known/did.json')).text()).not.toContain(publicKey);
    expect(await verifyOutside(before, getJson)).toBe('invalid');
    expect((await campus.subjectsTo(holder)).at(-1)).toContain('has been corrected');

    const { replacementId } = await holder.get(assertions, old.id);
    const fresh = await holder.get(assertions, replacementId);
    const after = await getJson(fresh.credentialUrl);
    expect(fresh).toMatchObject({ isOnProfile: true, issuedOn: old.issuedOn });
    expect(after.credentialSubject).toEqual(before.credentialSubject);
    expect(await verifyOutside(after, getJson)).toBe('valid');

    const body = JSON.stringify({ ...before, id: after.id });
    expect(
      await (await visitor.fetch('/credentials/verify', { method: 'POST', body })).json(),
    ).toMatchObject({
      status: 'revoked',
      finding: 'DisownedKey',
      assertionId: null,
    });
    expect(await ctx.transaction(() => disownKey(ctx, publicKey))).toBe(0);
  });

  test('no key or factor is stored in the clear under a master key', async () => {
    const values = await ctx.db
      .selectFrom('installation')
      .select('value')
      .where('name', 'like', '% key')
      .execute();
    const keys = await ctx.db.selectFrom('signingKeys').select('secretKey as value').execute();
    const apps = await ctx.db
      .selectFrom('factors')
      .select('secret as value')
      .where('secret', 'is not', null)
      .execute();
    expect(apps).not.toEqual([]);
    expect([
      ...new Set([...values, ...keys, ...apps].map(({ value }) => value.slice(0, 7))),
    ]).toEqual(['sealed:']);
  });

  test('a private address lasts an hour, or five minutes once anyone has lost access', async () => {
    // Past the moment at which earlier tests took access away.
    clock.advance(DAY);
    const [admin, user] = [await addUser(campus, { roles: ['Admin'] }), await addUser(campus)];
    const upload = async (by) => (await by.upload('ApplicationArchive', 'a.zip', zipOf('a'))).url;
    const url = await upload(user);
    clock.advance(30 * MINUTE);
    expect((await get(url)).status).toBe(200);

    const recent = await upload(user);
    await admin.call(administrationEndpoints.suspend, { id: user.id });
    expect([(await get(url)).status, (await get(recent)).status]).toEqual([404, 200]);
    clock.advance(2 * MINUTE);
    const later = await upload(admin);
    clock.advance(3 * MINUTE);
    expect((await get(recent)).status).toBe(404);
    clock.advance(30 * MINUTE);
    expect((await get(later)).status).toBe(200);
  });

  test('a rotated token key is accepted through its grace, and a leaked one is not', async () => {
    const { signer } = ctx;
    async function rotate(options) {
      await ctx.transaction(() => rotateTokenKey(ctx, { graceMs: DAY, ...options }));
      await signer.reload();
      clock.advance(MINUTE);
    }
    const issue = () => signer.issueToken('test', { sub: 'a' }, 30 * DAY);
    const [first, ticket] = [await issue(), signer.sign('ticket', 'a')];

    await rotate({ isLeaked: false });
    const second = await issue();
    expect(await signer.readToken('test', first)).not.toBeNull();
    clock.advance(DAY);
    expect(await signer.readToken('test', first)).toBeNull();
    expect(await signer.readToken('test', second)).not.toBeNull();
    expect(signer.isSigned('ticket', 'a', ticket)).toBe(true);

    const user = await addUser(campus);
    const token = await user.token();
    await rotate({ isLeaked: true });
    expect(await signer.readToken('test', second)).toBeNull();
    expect(signer.isSigned('ticket', 'a', ticket)).toBe(false);
    expect(
      await refusal(createClient(campus.urls, async () => token).call(siteEndpoints.get)),
    ).toBe('UNAUTHENTICATED');
    expect((await user.call(siteEndpoints.get)).viewer.id).toBe(user.id);
  });
}
