import { describe, expect, test } from 'vitest';
import { hashPassword } from '#api/features/accounts/passwords.ts';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { institutionEndpoints as institutions } from '#domain/institutions/contract.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import { roleEndpoints as roles } from '#domain/roles/contract.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { visitor, clock, urls, mailedToken } = campus;
const institution = await addInstitution(campus);
const admin = await addUser(campus, { roles: ['Admin'] });
const localAdmin = await addUser(campus, { institution, roles: ['LocalAdmin'] });

const [password, newPassword] = ['Parolă-123', 'Another-456'];
const passwordHash = await hashPassword(password);
const addAccount = (overrides) => addUser(campus, { institution, passwordHash, ...overrides });
const login = ({ email }, more, client = visitor) =>
  client.call(accounts.login, { email, password, ...more });
const bearing = (token) => createClient(urls, async () => token);
const reset = (token) => bearing(token).call(accounts.resetPassword, { newPassword });
const outcome = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );

describe('passwords', () => {
  test('a reset link works once, within an hour, and ends every sign-in', async () => {
    const user = await addAccount();
    const askForLink = () =>
      visitor
        .call(accounts.requestPasswordReset, { email: user.email })
        .then(() => mailedToken(user.email));
    const expired = await askForLink();
    clock.advance(HOUR);
    expect(await outcome(reset(expired))).toBe('LINK_INVALID');
    expect(await outcome(reset(await user.token()))).toBe('LINK_INVALID');

    const token = await askForLink();
    expect(new Set(await Promise.all([outcome(reset(token)), outcome(reset(token))]))).toEqual(
      new Set(['LINK_INVALID', 'ok']),
    );
    expect(await outcome(user.call(siteEndpoints.get))).toBe('UNAUTHENTICATED');
    expect(await outcome(login(user, { password: newPassword }))).toBe('ok');
  });

  test('a temporary password is flagged until a change, which ends only the other sign-ins', async () => {
    const user = await addAccount({ passwordHash: null });
    await localAdmin.call(administration.setTemporaryPassword, { id: user.id, password });
    const [here, there] = [await login(user), await login(user)];
    expect(here.requirePasswordChange).toBe(true);
    const askForRole = () => outcome(bearing(here.token).call(roles.add, { addRole: 'Student' }));
    expect(await askForRole()).toBe('PASSWORD_CHANGE_REQUIRED');
    const change = (actualPassword) =>
      outcome(bearing(here.token).call(accounts.changePassword, { actualPassword, newPassword }));
    expect([await change(''), await change('wrong'), await change(password)]).toEqual([
      'REQUIRED',
      'WRONG_PASSWORD',
      'ok',
    ]);
    expect((await bearing(here.token).call(siteEndpoints.get)).viewer.requirePasswordChange).toBe(
      false,
    );
    expect(await askForRole()).toBe('ok');
    expect(await outcome(bearing(there.token).call(siteEndpoints.get))).toBe('UNAUTHENTICATED');
  });

  test('guessing is throttled, but not for the owner’s device or for another network', async () => {
    const user = await addAccount();
    const { deviceToken } = await login(user);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => outcome(login(user, { password: 'wrong' }))),
    );
    expect(guesses.filter((code) => code === 'RATE_LIMITED')).toHaveLength(2);
    const refused = await fetch(urls.api + accounts.login.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email: user.email, password }),
    });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '900']);

    expect(await outcome(login(user, { deviceToken }))).toBe('ok');
    const { data } = await createClient(urls, undefined, {
      'x-forwarded-for': '192.0.2.7',
    }).graphql(
      'mutation ($input: AccountLoginInput!) { accountLogin(input: $input) { session { user { id } } } }',
      { input: { email: user.email, password } },
    );
    expect(data.accountLogin.session.user.id).toBe(user.id);
    clock.advance(15 * MINUTE);
    expect(await outcome(login(user))).toBe('ok');
  });
});

describe('profiles', () => {
  test('a new address counts once it is confirmed, keeps the institution, and the old one is told', async () => {
    const [user, email] = [await addAccount(), 'personal@people.example'];
    await user.call(accounts.requestEmailChange, { email, actualPassword: password });
    expect(await outcome(login({ email }))).toBe('INVALID_CREDENTIALS');
    const token = await mailedToken(email);
    await visitor.call(accounts.confirmEmailChange, { token });
    expect((await login({ email })).user).toMatchObject({
      id: user.id,
      institutionId: institution.id,
    });
    expect(await campus.subjectsTo(user)).toEqual(['Your account has a new e-mail address']);
    expect(await outcome(visitor.call(accounts.confirmEmailChange, { token }))).toBe(
      'LINK_INVALID',
    );
  });

  test('a new password ends a change of address that the old one began', async () => {
    const [user, email] = [await addAccount(), 'intruder@people.example'];
    await user.call(accounts.requestEmailChange, { email, actualPassword: password });
    const token = await mailedToken(email);
    await user.call(accounts.changePassword, {
      actualPassword: password,
      newPassword: 'Another-one-2',
    });
    expect(await outcome(visitor.call(accounts.confirmEmailChange, { token }))).toBe(
      'LINK_INVALID',
    );
  });

  test('others see the public part while it is on, and never the private part', async () => {
    const user = await addAccount({ name: 'Ștefănel' });
    const edit = (expectedVersion, changes) =>
      user.call(users.update, { id: user.id, expectedVersion, ...changes });
    await edit(1, { academicTitle: 'Dr', phone: '+40721000000' });
    const other = await addUser(campus);
    expect(await other.nodes(users.list, { namePattern: 'stefanel' })).toMatchObject([
      { academicTitle: 'Dr', phone: null, email: null },
    ]);
    expect(await other.nodes(users.list, { namePattern: user.email })).toEqual([]);
    expect(await outcome(edit(2, { cvLink: 'javascript:alert(1)' }))).toBe('INVALID_VALUE');
    await edit(2, { isProfilePublic: false });
    expect(await visitor.get(users, user.id)).toMatchObject({
      name: 'Ștefănel',
      academicTitle: null,
    });
    expect((await localAdmin.get(users, user.id)).phone).toBe('+40721000000');
  });
});

describe('roles', () => {
  test('a request counts only once it is approved, and both sides are told', async () => {
    const user = await addAccount({ name: 'Asker' });
    const request = () => user.call(roles.add, { addRole: 'OfferApprover' });
    const mayReview = async () =>
      (await user.call(siteEndpoints.get)).allowedActions.includes('reviewActivities');
    await request();
    await expect(request()).rejects.toThrow('Role already exists. Please wait Admin approval.');
    expect([await mayReview(), await user.call(roles.getForMe, { IsValidated: true })]).toEqual([
      false,
      null,
    ]);
    expect(await campus.subjectsTo(localAdmin)).toContain(
      'Asker Pop has asked for the role “Offer approver”',
    );

    await localAdmin.call(roles.approve, { userId: user.id, userRole: 'OfferApprover' });
    expect(await mayReview()).toBe(true);
    expect(await campus.subjectsTo(user)).toEqual([
      expect.stringMatching(/^You have been given the role “/),
    ]);
  });

  test('the only Admin cannot leave before a handover', async () => {
    const leave = (user) =>
      outcome(user.call(roles.delete, { userId: user.id, userRole: 'Admin' }));
    expect(await leave(admin)).toBe('LAST_ADMIN');
    expect(await leave(await addUser(campus, { roles: ['Admin'] }))).toBe('ok');
  });
});

describe('administration', () => {
  test('an invitation cannot be taken over by a sign-up, and brings its roles', async () => {
    const person = { name: 'New', surname: 'Colleague', email: `new@${institution.domain}` };
    expect(
      await outcome(localAdmin.call(administration.invite, { ...person, roles: ['Admin'] })),
    ).toBe('FORBIDDEN');
    await localAdmin.call(administration.invite, { ...person, roles: ['OfferApprover'] });
    const token = await mailedToken(person.email);
    await visitor.call(accounts.register, { ...person, password });
    await reset(token);
    expect((await login(person, { password: newPassword })).user.userRoles).toMatchObject([
      { role: 'OfferApprover', isValidated: true },
    ]);
  });

  test('a suspension ends sign-ins at once, and lasts until it is lifted', async () => {
    const user = await addAccount();
    await user.token();
    await localAdmin.call(administration.suspend, { id: user.id });
    expect([await outcome(user.call(siteEndpoints.get)), await outcome(login(user))]).toEqual([
      'UNAUTHENTICATED',
      'ACCOUNT_SUSPENDED',
    ]);
    await localAdmin.call(administration.reinstate, { id: user.id });
    expect(await outcome(login(user))).toBe('ok');
  });

  test('replacing a locked-out user’s address is audited, and lets them back in', async () => {
    const [{ id }, email] = [await addAccount(), 'rescued@people.example'];
    await admin.call(administration.changeEmail, { id, email });
    await reset(await mailedToken(email));
    const entries = await campus.ctx.db
      .selectFrom('auditEntries')
      .selectAll()
      .where('entityId', '=', id)
      .execute();
    expect(entries).toContainEqual(
      expect.objectContaining({ type: 'user.addressReplaced', actorId: admin.id }),
    );
  });

  test('a new domain attaches those who have no institution, and belongs to one institution', async () => {
    const people = [
      await addUser(campus, { email: 'a@stud.late.example' }),
      await addUser(campus, { email: 'b@notlate.example' }),
      await addAccount({ email: 'c@late.example' }),
    ];
    const create = (name) =>
      admin.call(institutions.create, { ...institution, name, domain: 'Late.example' });
    const { id } = await create('Late University');
    const homes = await Promise.all(
      people.map(async (each) => (await visitor.get(users, each.id)).institutionId),
    );
    expect(homes).toEqual([id, null, institution.id]);
    expect(await outcome(create('Later University'))).toBe('DOMAIN_TAKEN');
  });
});
