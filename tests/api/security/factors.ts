import { expect, test } from 'vitest';
import { recoverAccount } from '#api/features/setup/way-back-in.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { factorEndpoints as factors } from '#domain/accounts/factors.ts';
import { signInEndpoints as signIns } from '#domain/accounts/sign-ins.ts';
import { issuerEndpoints } from '#domain/assertions/issuer.ts';
import { federationEndpoints } from '#domain/federation/contract.ts';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { refusal, refused } from '#tests/support/refusal.ts';
import { PASSWORD } from './stage.ts';

export function testFactors({ campus, identityProvider, holding, addPerson, addApp, addPasskey }) {
  const { ctx, clock, visitor, urls } = campus;

  test('a first factor needs the password, ends the other sign-ins, and is then asked for', async () => {
    const person = await addPerson();
    const other = await person.login();
    await refused(
      person.call(factors.beginAuthenticator, { actualPassword: 'no' }),
      'WRONG_PASSWORD',
    );
    await person.call(factors.beginAuthenticator, { actualPassword: PASSWORD });
    await refused(person.call(factors.addAuthenticator, { code: 'abcdef' }), 'SETUP_CODE_WRONG');
    await refused(other.call(factors.addAuthenticator, { code: '123456' }), 'SETUP_EXPIRED');
    await person.login();

    const app = await addApp(person);
    await refused(other.call(factors.get), 'UNAUTHENTICATED');
    await refused(person.login(), 'SECOND_FACTOR_NEEDED');
    await refused(person.login({ password: 'no', code: app.next() }), 'INVALID_CREDENTIALS');
    expect((await person.login({ code: app.now().replace(/.../, '$& ') })).user.id).toBe(person.id);
    expect(await campus.subjectsTo(person)).toEqual(['The way you sign in has changed']);
  });

  test('a code works once, even twice at once, and not when it is old', async () => {
    const person = await addPerson();
    const app = await addApp(person);
    await refused(person.login({ code: app.now() }), 'FACTOR_CODE_WRONG');
    for (const code of [app.next(), app.codes[0].toUpperCase()]) {
      const outcomes = await Promise.all([1, 2].map(() => refusal(person.login({ code }))));
      expect(new Set(outcomes)).toEqual(new Set([null, 'FACTOR_CODE_WRONG']));
    }
    const old = app.next();
    clock.advance(MINUTE);
    await refused(person.login({ code: old }), 'FACTOR_CODE_WRONG');
    expect((await person.call(factors.get)).recoveryCodesLeft).toBe(9);
    expect(await campus.subjectsTo(person)).toContain('One of your recovery codes was used');

    await person.call(factors.renewRecoveryCodes, { id: person.id });
    await refused(person.login({ code: app.codes[1] }), 'FACTOR_CODE_WRONG');
  });

  test('guesses from many networks are stopped, while the owner’s device and recovery codes work', async () => {
    const person = await addPerson();
    const app = await addApp(person);
    const from = (last) => createClient(urls, undefined, { 'x-forwarded-for': `192.0.2.${last}` });
    for (let guess = 1; guess <= 10; guess += 1)
      await refused(person.login({ code: '12345' }, from(guess)), 'FACTOR_CODE_WRONG');
    await refused(person.login({ code: app.next() }, from(11)), 'RATE_LIMITED');
    expect(
      await refusal(person.login({ code: app.now(), deviceToken: person.deviceToken })),
    ).toBeNull();
    expect(await refusal(person.login({ code: app.codes[0] }))).toBeNull();
  });

  test('the mailbox does not get round a factor, by a reset or by a university', async () => {
    const person = await addPerson({ email: 'guarded@uni.example' });
    await addApp(person);
    await visitor.call(accounts.requestPasswordReset, { email: person.email });
    const link = holding({ token: await campus.mailedToken(person.email) });
    await link.call(accounts.resetPassword, { newPassword: 'Another-123' });
    await refused(person.login({ password: 'Another-123' }), 'SECOND_FACTOR_NEEDED');

    const { token, cookie } = await identityProvider.visit('guarded');
    await createClient(urls, undefined, { cookie }).call(federationEndpoints.claimAddress, {
      token,
      email: person.email,
    });
    const mailed = { cookie, token: await campus.mailedToken(person.email) };
    expect(await refusal(identityProvider.exchange(mailed))).toBe('LINK_FROM_PROFILE');
  });

  test('linking a university needs a fresh proof from someone who has a factor', async () => {
    const person = await addPerson();
    const app = await addApp(person);
    clock.advance(11 * MINUTE);
    await refused(identityProvider.link('proved', person.token), 'FRESH_PROOF_NEEDED');
    await person.call(factors.proveWithCode, { code: app.now() });
    await identityProvider.link('proved', person.token);
    expect(await person.call(federationEndpoints.listIdentities)).toHaveLength(1);
  });

  test('each university that joins an account is mailed, and the command line removes them', async () => {
    const { link, claim, exchange, visit } = identityProvider;
    const subject = 'A university account was linked to yours';
    const person = await addPerson();
    await link('first', person.token);
    const intruder = holding(await claim('second', person.email));
    expect((await campus.subjectsTo(person)).filter((each) => each === subject)).toHaveLength(2);
    const { user: newcomer } = await exchange(await visit('fresh'));
    expect(await campus.subjectsTo(newcomer)).not.toContain(subject);

    await ctx.transaction(() => recoverAccount(ctx, person.email));
    await refused(intruder.call(factors.get), 'UNAUTHENTICATED');
    expect(await (await person.login()).call(federationEndpoints.listIdentities)).toEqual([]);
  });

  test('a passkey signs in once for each challenge, at our origin, having checked its holder', async () => {
    const [person, stranger] = [await addPerson(), await addPerson()];
    const answer = await addPasskey(person);
    await refused(person.login(), 'SECOND_FACTOR_NEEDED');
    const first = await answer();
    expect((await visitor.call(factors.login, first)).user.id).toBe(person.id);

    const late = await answer();
    for (const input of [
      first,
      await answer({ isVerified: false }),
      await answer({}, { origin: 'https://campus.example.org' }),
      { response: '{"id":1' },
    ])
      await refused(visitor.call(factors.login, input), 'PASSKEY_REFUSED');
    await refused(stranger.call(factors.proveWithPasskey, await answer()), 'PASSKEY_REFUSED');
    clock.advance(6 * MINUTE);
    await refused(visitor.call(factors.login, late), 'PASSKEY_REFUSED');

    const [{ factorId }] = (await person.call(factors.get)).items;
    await refused(stranger.call(factors.remove, { factorId }), 'NOT_FOUND');
    await person.call(factors.remove, { factorId });
    await refused(visitor.call(factors.login, await answer()), 'PASSKEY_REFUSED');
    expect(await (await person.login()).call(factors.get)).toEqual({
      items: [],
      recoveryCodesLeft: 0,
    });
  });

  test('dangerous commands need a factor that was shown in the last ten minutes', async () => {
    const [admin, { id: userId }] = [await addPerson({ roles: ['Admin'] }), await addPerson()];
    const app = await addApp(admin);
    const { keys } = await admin.call(issuerEndpoints.get);
    const attempts = async () => [
      await refusal(
        admin.call(serviceKeyEndpoints.create, { name: 'Reader', scopes: [KEY_SCOPES[0]] }),
      ),
      await refusal(admin.call(issuerEndpoints.rotateKey, { publicKey: keys[0].publicKey })),
      await refusal(admin.call(factors.beginAuthenticator)),
      await refusal(admin.call(roleEndpoints.grant, { userId, userRole: 'Admin' })),
    ];
    clock.advance(11 * MINUTE);
    expect(await attempts()).toEqual(Array(4).fill('FRESH_PROOF_NEEDED'));
    await admin.call(roleEndpoints.grant, { userId, userRole: 'Student' });
    await admin.call(factors.proveWithCode, { code: app.now() });
    expect(await attempts()).toEqual(Array(4).fill(null));
  });

  test('an administrator, or the command line, removes the factors of someone locked out', async () => {
    const admin = await addPerson({ roles: ['Admin'] });
    for (const reset of [
      ({ id }) => admin.call(administrationEndpoints.resetFactors, { id }),
      ({ email }) => ctx.transaction(() => recoverAccount(ctx, email)),
    ]) {
      const person = await addPerson();
      await addApp(person);
      const hasFactor = async (reader) => (await reader.get(userEndpoints, person.id)).hasFactor;
      expect([await hasFactor(admin), await hasFactor(visitor)]).toEqual([true, null]);
      await reset(person);
      expect(await hasFactor(admin)).toBe(false);
      await refused(person.call(factors.get), 'UNAUTHENTICATED');
      await person.login();
      expect(await campus.subjectsTo(person)).toContain('Your second factors were removed');
      const entries = await ctx.db
        .selectFrom('auditEntries')
        .select('type')
        .where('entityId', '=', person.id)
        .execute();
      expect(entries).toContainEqual({ type: 'user.factorsReset' });
    }
  });

  test('a person sees their sign-ins, and ends one or all the others, but nobody else’s', async () => {
    const [person, stranger] = [await addPerson(), await addPerson()];
    const browser = createClient(urls, undefined, {
      'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
    });
    const third = await person.login();
    clock.advance(MINUTE);
    const { data } = await browser.graphql(
      'mutation ($input: AccountLoginInput!) { accountLogin(input: $input) { session { token } } }',
      { input: { email: person.email, password: PASSWORD } },
    );
    const { latest } = await person.call(signIns.list);
    expect(latest).toMatchObject([
      { isCurrent: true },
      { device: 'Firefox, Linux', method: 'Password' },
      { device: null },
    ]);

    const { signInId } = latest[1];
    await refused(stranger.call(signIns.end, { signInId }), 'NOT_FOUND');
    await person.call(signIns.end, { signInId });
    await refused(holding(data.accountLogin.session).call(signIns.list), 'UNAUTHENTICATED');
    expect((await third.call(signIns.list)).totalCount).toBe(2);
    await person.call(signIns.endOthers, { keptId: latest[0].signInId });
    await refused(visitor.call(accounts.refreshToken, third.refreshToken), 'UNAUTHENTICATED');
    expect((await person.call(signIns.list)).totalCount).toBe(1);
  });
}
