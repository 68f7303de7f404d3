import { expect, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { zipOf } from '#tests/support/zip.ts';

const campus = await startCampus();
const { visitor, logs } = campus;
const messagesOf = (id) => new Set(logs.filter(({ reqId }) => reqId === id).map(({ msg }) => msg));

test.each([
  ['a read', '{ articles { totalCount } }'],
  ['a command', 'mutation { accountLogout(input: {refreshToken: "x"}) { userErrors { code } } }'],
])('one id follows %s from the caller to its SQL', async (name, query) => {
  const id = name.replace(' ', '-');
  await createClient(campus.urls, undefined, { 'x-request-id': id }).graphql(query);
  await expect
    .poll(() => messagesOf(id))
    .toEqual(new Set(['served', 'upstream', 'request', 'sql']));
});

test('an id that could forge a log line is replaced, and the caller is told the new one', async () => {
  const { headers } = await visitor.fetch('/healthz', { headers: { 'x-request-id': '"},{"a' } });
  expect(headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
});

test('at any level, the logs hold no password, token, signature or address', async () => {
  const [email, password, newPassword] = ['ana@people.example', 'Secret-one-1', 'Secret-two-2'];
  await visitor.call(accountEndpoints.register, { name: 'Ana', surname: 'Pop', email, password });
  const link = await campus.mailedToken(email);
  await visitor.fetch(`/confirm-account?email=${email}&token=${link}`);
  await visitor.call(accountEndpoints.confirmEmail, { token: link });
  const { token, refreshToken } = await visitor.call(accountEndpoints.login, { email, password });
  const user = createClient(campus.urls, async () => token);
  await user.call(accountEndpoints.changePassword, { actualPassword: password, newPassword });
  expect((await campus.mailTo(email)).at(-1).subject).toBe('Your account has a new password');
  await visitor.graphql(
    `mutation { accountLogin(input: {email: "${email}", password: "${password}"}) { userErrors { code } } }`,
  );
  const { url } = await user.upload('ApplicationArchive', 'Work.zip', zipOf('My work'));
  await visitor.fetch(url.replace(PUBLIC_URL, ''));

  expect(logs).toContainEqual(
    expect.objectContaining({ msg: 'refused', code: 'INVALID_CREDENTIALS', ip: '127.0.0.1' }),
  );
  const signature = new URL(url).searchParams.get('signature');
  const secrets = [email, password, newPassword, link, token, refreshToken, signature];
  expect(secrets.filter((secret) => JSON.stringify(logs).includes(secret))).toEqual([]);
});
