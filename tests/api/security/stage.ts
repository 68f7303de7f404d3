import { hashPassword } from '#api/features/accounts/passwords.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { factorEndpoints } from '#domain/accounts/factors.ts';
import { codeAt, newPasskey } from '#tests/support/authenticators.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addUser } from '#tests/support/people.ts';
import { addProvider } from '#tests/support/saml-visits.ts';

export const PASSWORD = 'Parolă-123';

export async function setStage() {
  const campus = await startCampus({ MASTER_KEY: 'a master key that only this test has' });
  const { clock, visitor, urls } = campus;
  const passwordHash = await hashPassword(PASSWORD);

  /** A client that keeps to one sign-in. */
  const holding = (session) => ({ ...session, ...createClient(urls, async () => session.token) });

  async function addPerson(overrides) {
    const { id, email } = await addUser(campus, { passwordHash, ...overrides });
    const login = async (more, from = visitor) =>
      holding(await from.call(accountEndpoints.login, { email, password: PASSWORD, ...more }));
    return { id, email, login, ...(await login()) };
  }

  /** `next` moves the clock on to a code that has not been used. */
  async function addApp(person) {
    const { secret } = await person.call(factorEndpoints.beginAuthenticator, {
      actualPassword: PASSWORD,
    });
    const now = () => codeAt(secret, clock.now());
    const { codes } = await person.call(factorEndpoints.addAuthenticator, { code: now() });
    return { codes, now, next: () => (clock.advance(30_000), now()) };
  }

  async function addPasskey(person) {
    const passkey = newPasskey();
    const challenge = await person.call(factorEndpoints.beginPasskey, {
      name: 'Laptop',
      actualPassword: PASSWORD,
    });
    await person.call(factorEndpoints.addPasskey, { response: passkey.create(challenge) });
    return async (options, changes) => ({
      response: passkey.get(
        { ...(await visitor.call(factorEndpoints.getChallenge)), ...changes },
        options,
      ),
    });
  }

  return {
    campus,
    identityProvider: await addProvider(campus),
    holding,
    addPerson,
    addApp,
    addPasskey,
  };
}
