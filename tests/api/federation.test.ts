import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { assertionXml, responseXml, signXml } from '#api/features/federation/demo/responses.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { federationEndpoints as federation } from '#domain/federation/contract.ts';
import { METADATA_FAULTS } from '#domain/federation/metadata-faults.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { award } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';
import { addProvider, REFUSED } from '#tests/support/saml-visits.ts';
import { encryptFor, makeKeys, providerMetadata } from '#tests/support/saml.ts';

const campus = await startCampus({ OUTGOING_PRIVATE_RANGES: '127.0.0.1' });
const { visitor, clock, urls } = campus;
const { admin, institutionId, keys, provider, signed, usual, visit, exchange } =
  await addProvider(campus);
const otherKeys = makeKeys();

const ELSEWHERE = 'https://elsewhere.example/acs';

test('a first sign-in opens an account at the institution, and a student gets the role', async () => {
  const { user } = await exchange(
    await visit('ana', { attributes: { eduPersonScopedAffiliation: 'student@uni.example' } }),
  );
  expect(user).toMatchObject({
    name: 'Ana Maria',
    surname: 'Pop',
    email: 'ana@uni.example',
    institutionId,
    userRoles: [{ role: 'Student', isValidated: true }],
  });
  const again = await exchange(await visit('ANA', { attributes: { mail: 'renamed@uni.example' } }));
  expect(again.user.id).toBe(user.id);
});

test.each([
  ['signed', (answer) => signXml(responseXml(answer, assertionXml(answer)), keys.privateKey)],
  [
    'encrypted',
    async (answer) =>
      responseXml(
        answer,
        await encryptFor(await (await visitor.fetch('/sso/saml/metadata')).text(), signed(answer)),
      ),
  ],
])('a response that is %s is accepted', async (login, respond) => {
  expect((await exchange(await visit(login, { respond }))).user.email).toBe(`${login}@uni.example`);
});

test.each([
  ['has no signature', (answer) => responseXml(answer, assertionXml(answer))],
  [
    'is signed by another key',
    (answer) => responseXml(answer, signXml(assertionXml(answer), otherKeys.privateKey)),
  ],
  ['was changed after signing', async (answer) => (await usual(answer)).replace('bad@', 'ana@')],
  ['has another issuer', (answer) => usual({ ...answer, issuer: ELSEWHERE })],
  ['has another audience', (answer) => usual({ ...answer, audience: ELSEWHERE })],
  [
    'has another Destination',
    (answer) => responseXml({ ...answer, recipient: ELSEWHERE }, signed(answer)),
  ],
  [
    'has another Recipient',
    (answer) => responseXml(answer, signed({ ...answer, recipient: ELSEWHERE })),
  ],
  [
    'answers another request',
    (answer) => responseXml(answer, signed({ ...answer, requestId: '_other' })),
  ],
  ['has expired', (answer) => usual({ ...answer, now: '2020-01-01T00:00:00.000Z' })],
  [
    'names someone outside its scope',
    (answer) => usual({ ...answer, attributes: { 'subject-id': 'bad@other.example' } }),
  ],
  ['names nobody', (answer) => usual({ ...answer, attributes: { mail: 'bad@uni.example' } })],
  ['is not XML', () => 'junk'],
])('a response that %s is refused', async (_, respond) => {
  expect((await visit('bad', { respond })).location).toBe(REFUSED);
});

test('a response works once, and its token once, briefly, in the browser that began', async () => {
  const [first, second] = [await visit('once'), await visit('once')];
  const invalid = { code: 'LINK_INVALID' };
  expect(await first.post()).toBe(REFUSED);
  await expect(exchange({ ...first, cookie: second.cookie })).rejects.toMatchObject(invalid);
  await exchange(first);
  await expect(exchange(first)).rejects.toMatchObject(invalid);
  clock.advance(5 * MINUTE);
  await expect(exchange(second)).rejects.toMatchObject(invalid);
});

test('two subjects with one address never share an account without the mailed proof', async () => {
  const email = 'shared@uni.example';
  const { user } = await exchange(await visit('shared'));
  const second = await visit('second', { attributes: { mail: email } });
  await expect(exchange(second)).rejects.toMatchObject({ code: 'ADDRESS_NEEDED' });

  await createClient(urls, undefined, { cookie: second.cookie }).call(federation.claimAddress, {
    token: second.token,
    email,
  });
  await expect(exchange(second)).rejects.toMatchObject({ code: 'LINK_INVALID' });
  const token = await campus.mailedToken(email);
  expect((await exchange({ ...second, token })).user.id).toBe(user.id);
});

test('an address outside the provider’s domains is not believed', async () => {
  await expect(
    exchange(await visit('outside', { attributes: { mail: 'someone@other.example' } })),
  ).rejects.toMatchObject({ code: 'ADDRESS_NEEDED' });
});

test('an unconfirmed sign-up loses its password to the address’s real owner', async () => {
  const credentials = { email: 'taken@uni.example', password: 'Stranger-1' };
  await visitor.call(accounts.register, { ...credentials, name: 'A', surname: 'B' });
  await exchange(await visit('taken'));
  await expect(visitor.call(accounts.login, credentials)).rejects.toMatchObject({
    code: 'INVALID_CREDENTIALS',
  });
});

test('an identity links to one account, and the last way in cannot be unlinked', async () => {
  const [owner, other] = [await addUser(campus), await addUser(campus)];
  const link = async (user) => {
    const { token, cookie } = await visit('linked');
    return createClient(urls, user.token, { cookie }).call(federation.link, { token });
  };
  await link(owner);
  expect((await exchange(await visit('linked'))).user.id).toBe(owner.id);
  await expect(link(other)).rejects.toMatchObject({ code: 'IDENTITY_TAKEN' });

  const [identity] = await owner.call(federation.listIdentities);
  await expect(owner.call(federation.unlink, identity)).rejects.toMatchObject({
    code: 'LAST_SIGN_IN_METHOD',
  });
  await award(campus, await addStaff(campus), owner);
  expect((await campus.mailTo(owner.email)).map(({ subject }) => subject)).toContainEqual(
    expect.stringContaining('personal address'),
  );
  await owner.call(accounts.changePassword, { newPassword: 'Personal-1' });
  await owner.call(federation.unlink, identity);
  expect(await owner.call(federation.listIdentities)).toEqual([]);
});

test('fetched metadata must be signed and current, and is refreshed daily', async () => {
  const publish = (changes, { privateKey } = otherKeys) =>
    signXml(providerMetadata({ ...provider, ...changes }), privateKey, 'first');
  let served;
  const server = createServer((_, response) => response.end(served)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const source = {
    institutionId: (await addInstitution(campus)).id,
    metadataUrl: `http://127.0.0.1:${server.address().port}/`,
    signingCertificate: otherKeys.certificate,
  };
  for (const [cause, metadata] of [
    ['notXml', '<html><p>Sign in first</html>'],
    ['notSigned', providerMetadata(provider)],
    ['notSigned', publish({}, keys)],
    ['expired', publish({ validUntil: '2020-01-01T00:00:00Z' })],
    ['badScope', publish({ scope: '(', isPattern: true })],
  ]) {
    served = metadata;
    await expect(admin.call(federation.configureProvider, source)).rejects.toMatchObject({
      code: 'METADATA_INVALID',
      details: [{ params: { cause, reason: METADATA_FAULTS[cause] } }],
    });
  }
  served = publish();
  await admin.call(federation.configureProvider, source);

  async function nextDay(metadata) {
    served = metadata;
    clock.advance(DAY);
    await campus.api.sweep();
    return admin.call(federation.getProvider, { institutionId: source.institutionId });
  }
  expect(await nextDay(publish({ scope: 'new.example' }))).toMatchObject({
    scopes: ['new.example'],
    hasRefreshFailed: false,
  });
  expect(await nextDay(publish({ scope: 'forged.example' }, keys))).toMatchObject({
    scopes: ['new.example'],
    hasRefreshFailed: true,
  });
});
