import { afterEach, expect, test } from 'vitest';
import { insertValidatedRole } from '#api/features/roles/queries.ts';
import { getSecuritySettings } from '#api/features/security/queries.ts';
import { updateSettings } from '#api/features/security/service.ts';
import { liftSignInRequirement } from '#api/features/setup/way-back-in.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { factorEndpoints } from '#domain/accounts/factors.ts';
import { invitationEndpoints } from '#domain/communities/invitation-contract.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { securityEndpoints as security } from '#domain/security/contract.ts';
import { setupEndpoints } from '#domain/setup/contract.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { invitationTokenOf, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal, refused } from '#tests/support/refusal.ts';
import { PASSWORD } from './stage.ts';

const OFF = {
  registration: 'Open',
  signInRequirement: 'None',
  signInHours: null,
  isPeopleSearchClosed: false,
};

export function testSettings({ campus, identityProvider, holding, addPerson, addApp }) {
  const { ctx, clock, visitor } = campus;
  const viaUniversity = async (login, options) =>
    holding(await identityProvider.exchange(await identityProvider.visit(login, options)));
  const register = (email, more) =>
    refusal(
      visitor.call(accounts.register, {
        name: 'A',
        surname: '',
        email,
        password: PASSWORD,
        ...more,
      }),
    );
  async function set(changes) {
    const { version } = await getSecuritySettings(ctx);
    await ctx.transaction(() => updateSettings(ctx, { ...changes, expectedVersion: version }));
  }
  afterEach(() => set(OFF));

  test('every restriction starts off, and is recommended', async () => {
    const admin = await addPerson({ roles: ['Admin'] });
    expect(await admin.call(security.get)).toMatchObject(OFF);
    const { hasMasterKey, ...others } = (await admin.call(setupEndpoints.get)).recommendations;
    expect([hasMasterKey, new Set(Object.values(others))]).toEqual([true, new Set([false])]);
  });

  test('privileged roles count only in a sign-in that meets the requirement', async () => {
    const [plain, guarded] = [
      await addPerson({ roles: ['Admin'] }),
      await addPerson({ roles: ['Admin'] }),
    ];
    await addApp(guarded);
    const federated = await viaUniversity('dean');
    await insertValidatedRole(ctx, federated.user.id, 'Admin');
    const student = await addPerson({ roles: ['Student'] });
    const areAdmins = () =>
      Promise.all(
        [plain, guarded, federated].map(async (each) => (await each.call(security.get)) !== null),
      );

    const { version: expectedVersion } = await plain.call(security.get);
    await refused(
      plain.call(security.update, { expectedVersion, signInRequirement: 'SecondFactor' }),
      'WOULD_LOCK_YOU_OUT',
    );
    await guarded.call(security.update, {
      expectedVersion,
      signInRequirement: 'SecondFactorOrUniversity',
    });
    await refused(guarded.call(security.update, { expectedVersion }), 'VERSION_CONFLICT');
    expect(await areAdmins()).toEqual([false, true, true]);
    expect((await plain.call(siteEndpoints.get)).unmetSignInRequirement).toBe(
      'SecondFactorOrUniversity',
    );
    expect((await student.call(siteEndpoints.get)).unmetSignInRequirement).toBeNull();
    await set({ signInRequirement: 'SecondFactor' });
    expect(await areAdmins()).toEqual([false, true, false]);
    await addApp(plain);
    const [{ factorId }] = (await guarded.call(factorEndpoints.get)).items;
    await guarded.call(factorEndpoints.remove, { factorId });
    expect(await areAdmins()).toEqual([true, false, false]);
    await set({ signInRequirement: 'University' });
    expect(await areAdmins()).toEqual([false, false, true]);
    await ctx.transaction(() => liftSignInRequirement(ctx));
    expect(await areAdmins()).toEqual([true, true, true]);
  });

  test('a password or a mailbox does not link a university to an account whose roles need one', async () => {
    const { link, claim } = identityProvider;
    const [person, student] = [
      await addPerson({ roles: ['Admin'] }),
      await addPerson({ roles: ['Student'] }),
    ];
    const admin = await viaUniversity('rector');
    await insertValidatedRole(ctx, admin.user.id, 'Admin');
    for (const signInRequirement of ['SecondFactorOrUniversity', 'University']) {
      await set({ signInRequirement });
      await refused(link('intruder', person.token), 'LINK_NEEDS_ADMIN');
      await refused(claim('intruder', person.email), 'LINK_NEEDS_ADMIN');
    }
    await link('pupil', student.token);
    expect((await claim('pupil2', student.email)).user.id).toBe(student.id);
    await link('rector2', admin.token);
    expect((await viaUniversity('rector2')).user.id).toBe(admin.user.id);

    const role = { userId: person.id, userRole: 'Admin' };
    await admin.call(roleEndpoints.delete, role);
    await link('owner', person.token);
    await admin.call(roleEndpoints.grant, role);
    expect(await (await viaUniversity('owner')).call(security.get)).not.toBeNull();
  });

  test('a download’s address does not bring back roles that were withheld', async () => {
    await apply(
      await addUser(campus, { surname: 'Zaharescu' }),
      await publishActivity(await addStaff(campus)),
    );
    const admin = await addPerson({ roles: ['Admin'] });
    async function exported() {
      const { url } = await admin.call(tableEndpoints.exportEnrollments, { format: 'Csv' });
      return (await visitor.fetch(url.replace(PUBLIC_URL, ''))).text();
    }
    expect(await exported()).toContain('Zaharescu');
    await set({ signInRequirement: 'SecondFactor' });
    expect(await exported()).not.toContain('Zaharescu');
  });

  test('a sign-in ends at its lifetime, however often it is refreshed', async () => {
    const person = await addPerson();
    await set({ signInHours: 1 });
    clock.advance(55 * MINUTE);
    const tokens = await visitor.call(accounts.refreshToken, person.refreshToken);
    const refreshed = holding({ token: tokens.newAuthorizationToken });
    expect((await refreshed.call(siteEndpoints.get)).viewer.id).toBe(person.id);
    clock.advance(5 * MINUTE);
    await refused(refreshed.call(siteEndpoints.get), 'UNAUTHENTICATED');
    await refused(visitor.call(accounts.refreshToken, tokens.newRefreshToken), 'UNAUTHENTICATED');

    const later = await person.login();
    await set({ signInHours: 8 });
    await refused(refreshed.call(siteEndpoints.get), 'UNAUTHENTICATED');
    await refused(visitor.call(accounts.refreshToken, tokens.newRefreshToken), 'UNAUTHENTICATED');
    expect((await later.call(siteEndpoints.get)).viewer.id).toBe(person.id);
  });

  test('registration is for partners’ domains or by invitation, also through a university', async () => {
    await viaUniversity('known');
    await set({ registration: 'PartnerDomains' });
    expect([await register('a@dept.uni.example'), await register('a@elsewhere.example')]).toEqual([
      null,
      'PARTNER_ADDRESS_NEEDED',
    ]);
    await viaUniversity('partner');

    await set({ registration: 'Invitation' });
    expect([await register('b@uni.example'), await register('known@uni.example')]).toEqual([
      'INVITATION_NEEDED',
      'INVITATION_NEEDED',
    ]);
    await refused(viaUniversity('newcomer'), 'INVITATION_NEEDED');
    await viaUniversity('known');
    const email = 'guest@elsewhere.example';
    await identityProvider.admin.call(administrationEndpoints.invite, {
      name: 'A',
      surname: '',
      email,
    });
    await holding({ token: await campus.mailedToken(email) }).call(accounts.resetPassword, {
      newPassword: PASSWORD,
    });
    await visitor.call(accounts.login, { email, password: PASSWORD });
  });

  test('an open invitation to a community lets its address, or its link’s holder, register', async () => {
    const { id: communityId, owner } = await publishCommunity(campus);
    await owner.call(invitationEndpoints.send, {
      communityId,
      addresses: 'asked@elsewhere.example',
    });
    const link = await owner.call(invitationEndpoints.createLink, {
      communityId,
      maxUses: 5,
      days: 7,
    });
    const invitationToken = new URL(link.url).searchParams.get('token');
    await set({ registration: 'Invitation' });
    expect(await register('asked@elsewhere.example')).toBeNull();
    expect(await register('linked@elsewhere.example', { invitationToken })).toBeNull();
    const invited = { search: { invitationToken } };
    expect((await viaUniversity('holder', invited)).user.email).toBe('holder@uni.example');
    const email = 'mailed@elsewhere.example';
    expect((await identityProvider.claim('mailed', email, invited)).user.email).toBe(email);
    await owner.call(invitationEndpoints.revoke, { id: link.id });
    await refused(viaUniversity('late', invited), 'INVITATION_NEEDED');
    expect(await register('late@elsewhere.example', { invitationToken })).toBe('INVITATION_NEEDED');
  });

  test('an invitation opens no more accounts than it has uses, even in a rush', async () => {
    const { id: communityId, owner } = await publishCommunity(campus);
    const link = await owner.call(invitationEndpoints.createLink, {
      communityId,
      maxUses: 2,
      days: 7,
    });
    const invitationToken = new URL(link.url).searchParams.get('token');
    await set({ registration: 'PartnerDomains' });
    expect(await register('local@uni.example', { invitationToken })).toBeNull();

    await set({ registration: 'Invitation' });
    const emails = [1, 2, 3, 4].map((n) => `rush${n}@elsewhere.example`);
    const outcomes = await Promise.all(emails.map((email) => register(email, { invitationToken })));
    expect(outcomes.filter(Boolean)).toEqual(Array(2).fill('INVITATION_USED_UP'));
    expect(await register(emails[outcomes.indexOf(null)], { invitationToken })).toBeNull();

    await owner.call(invitationEndpoints.send, { communityId, addresses: 'one@elsewhere.example' });
    const mailed = { invitationToken: await invitationTokenOf(campus, 'one@elsewhere.example') };
    expect(await register('one@elsewhere.example', mailed)).toBeNull();
    expect(await register('two@elsewhere.example', mailed)).toBe('INVITATION_USED_UP');
  });

  test('closed people search finds nobody for someone with no role and no institution', async () => {
    const people = [
      await addUser(campus),
      await addUser(campus, { roles: ['Student'] }),
      await addUser(campus, { institution: { id: identityProvider.institutionId } }),
    ];
    await people[1].call(peopleEndpoints.setListed, { isListed: true });
    const findIn = ({ list }) =>
      Promise.all(people.map(async (each) => (await each.nodes(list)).length > 0));
    for (const isPeopleSearchClosed of [false, true]) {
      await set({ isPeopleSearchClosed });
      for (const endpoints of [userEndpoints, peopleEndpoints])
        expect(await findIn(endpoints)).toEqual([!isPeopleSearchClosed, true, true]);
    }
  });
}
