import { describe, expect, test } from 'vitest';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addInstitution } from '#tests/support/people.ts';

const campus = await startCampus();
const { visitor, clock, mailedToken } = campus;
const password = 'Parolă-123';

const register = (email, overrides) =>
  visitor.call(accounts.register, {
    name: 'Ștefan',
    surname: 'Țurcanu',
    email,
    password,
    ...overrides,
  });

const viewerWith = async (token) =>
  (await createClient(campus.urls, async () => token).call(siteEndpoints.get)).viewer;

async function signUp(email) {
  await register(email);
  await visitor.call(accounts.confirmEmail, { token: await mailedToken(email) });
  return visitor.call(accounts.login, { email, password });
}

describe('signing up', () => {
  test('an address signs in only once it is confirmed, and joins the institution of its domain', async () => {
    const institution = await addInstitution(campus, { domain: 'uni.example' });
    const email = 'stefan@stud.uni.example';
    await register(' Stefan@Stud.Uni.example ');
    await expect(visitor.call(accounts.login, { email, password })).rejects.toMatchObject({
      code: 'EMAIL_NOT_CONFIRMED',
      status: 403,
    });

    await visitor.call(accounts.confirmEmail, { token: await mailedToken(email) });
    const { user } = await visitor.call(accounts.login, { email, password });
    expect(user).toMatchObject({
      email,
      name: 'Ștefan',
      institutionId: institution.id,
      institution: {
        id: institution.id,
        name: institution.name,
        domain: 'uni.example',
        additionalKnownDomains: [],
      },
      userRoles: [],
    });
  });

  test('the mail is in the chosen language, and a name stays text in it', async () => {
    await register('ro@people.example', { language: 'ro', name: '<b>Ana</b>' });
    const [mail] = await campus.mailTo('ro@people.example');
    expect(mail.subject).toBe('Confirmă-ți adresa de e-mail');
    expect(mail.html).toContain('&lt;b&gt;Ana&lt;/b&gt;');
  });

  test('a known address gets the same answer, and keeps its password', async () => {
    const email = 'known@people.example';
    await signUp(email);
    expect(await register(email, { password: 'Another-456' })).toBeNull();
    expect((await campus.mailTo(email)).at(-1).subject).toBe('You already have an account');
    await expect(
      visitor.call(accounts.login, { email, password: 'Another-456' }),
    ).rejects.toMatchObject({ code: 'INVALID_CREDENTIALS' });
  });

  test.each([
    ['used', (token) => visitor.call(accounts.confirmEmail, { token })],
    ['expired', () => clock.advance(3 * DAY)],
    ['replaced', (_, email) => register(email, { password: 'Stranger-789' })],
  ])('a %s link is refused', async (kind, spoil) => {
    const email = `${kind}@people.example`;
    await register(email);
    const token = await mailedToken(email);
    await spoil(token, email);
    await expect(visitor.call(accounts.confirmEmail, { token })).rejects.toMatchObject({
      code: 'LINK_INVALID',
    });
  });

  test('a confirmation token is no access token', async () => {
    await register('purpose@people.example');
    await expect(viewerWith(await mailedToken('purpose@people.example'))).rejects.toMatchObject({
      status: 401,
    });
  });

  test('each bad field gets its own problem', async () => {
    await expect(register('nobody', { name: ' ', password: 'lowercase1' })).rejects.toMatchObject({
      status: 422,
      details: [
        { code: 'REQUIRED', field: 'name' },
        { code: 'INVALID_VALUE', field: 'email' },
        { field: 'password', message: 'Password must contain at least one uppercase letter' },
      ],
    });
  });
});

describe('a sign-in', () => {
  test('lasts 15 minutes, and is renewed by its refresh token', async () => {
    const { token, refreshToken, user } = await signUp('renew@people.example');
    clock.advance(15 * MINUTE);
    await expect(viewerWith(token)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    const { newAuthorizationToken } = await visitor.call(accounts.refreshToken, refreshToken);
    expect((await viewerWith(newAuthorizationToken)).id).toBe(user.id);
  });

  test('survives two tabs refreshing together, and ends when an old token comes back later', async () => {
    const { refreshToken, user } = await signUp('tabs@people.example');
    const tabs = await Promise.all(
      [1, 2].map(() => visitor.call(accounts.refreshToken, refreshToken)),
    );
    for (const tab of tabs) expect((await viewerWith(tab.newAuthorizationToken)).id).toBe(user.id);

    clock.advance(MINUTE);
    await expect(visitor.call(accounts.refreshToken, refreshToken)).rejects.toMatchObject({
      status: 401,
    });
    await expect(viewerWith(tabs[0].newAuthorizationToken)).rejects.toMatchObject({ status: 401 });
  });

  test('ends at once on logout', async () => {
    const { token, refreshToken } = await signUp('logout@people.example');
    await visitor.call(accounts.logout, { refreshToken });
    await expect(viewerWith(token)).rejects.toMatchObject({ status: 401 });
  });
});
