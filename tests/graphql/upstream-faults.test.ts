import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startBff } from '#bff/start.ts';
import { bffConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { award, publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

// The BFF runs alone, over a proxy that passes calls to the real API unless a test breaks them.
const campus = await startCampus();
const staff = await addStaff(campus);
const activity = await publishActivity(staff);
let calls, interfere, spoil;
beforeEach(() => void ([calls, interfere, spoil] = [[], null, (body) => body]));

async function relay(request, response) {
  calls.push(request.url);
  if (interfere?.(response, request.url)) return;
  const answer = await fetch(campus.urls.api + request.url.replace('/prefix', ''), {
    method: request.method,
    headers: { 'content-type': 'application/json' },
    ...(request.method === 'POST' && { body: await text(request) }),
  });
  response.writeHead(answer.status).end(JSON.stringify(spoil(await answer.json(), request.url)));
}
const proxy = createServer((request, response) => void relay(request, response));
await once(proxy.listen(0, '127.0.0.1'), 'listening');

async function bffOverProxy(settings) {
  const config = bffConfig(
    readSettings({ API_URL: `http://127.0.0.1:${proxy.address().port}/prefix`, ...settings }),
    {},
  );
  const bff = await startBff({ ...config, port: 0 }, pino({ level: 'silent' }));
  afterAll(() => (proxy.closeAllConnections(), bff.close()));
  return createClient({ bff: `http://127.0.0.1:${bff.port}` });
}
afterAll(() => void proxy.close());
const [client, impatient] = [
  await bffOverProxy({ API_TIMEOUT_MS: '600000' }),
  await bffOverProxy({ API_TIMEOUT_MS: '50' }),
];

const SITE = '{ site { name } }';
const codeOf = async (answer) => (await answer).errors?.[0].extensions.code;
const replyWith = (status, body) => (response) =>
  response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));

test.each([
  ['a page of HTML', 200, '<h1>Welcome</h1>', 'UPSTREAM_FAULT'],
  [
    'an answer of the wrong shape',
    200,
    { response: { name: 7 }, errorMessage: null },
    'UPSTREAM_FAULT',
  ],
  ['a bare 500', 500, 'at secret.js:1', 'UPSTREAM_FAULT'],
  [
    'our own error inside a 200',
    200,
    { response: null, errorMessage: { message: 'No', code: 'FORBIDDEN', status: 403 } },
    'FORBIDDEN',
  ],
  [
    'a foreign error inside a 200',
    200,
    { response: null, errorMessage: { message: 'secret', code: 'E17', status: 401 } },
    'UNAUTHENTICATED',
  ],
])('%s becomes a coded error', async (_, status, body, code) => {
  interfere = replyWith(status, body);
  const answer = await client.graphql(SITE);
  expect(await codeOf(answer)).toBe(code);
  expect(JSON.stringify(answer)).not.toContain('secret');
});

test.each([
  ['a dropped connection', (response) => response.destroy()],
  ['a 503', replyWith(503, 'Busy')],
])('after %s, a read is tried once more and a command is not', async (_, fail) => {
  interfere = (response) => calls.length === 1 && fail(response);
  expect(await client.graphql(SITE)).toEqual({ data: { site: { name: 'Alliance Campus' } } });

  [calls, interfere] = [[], fail];
  expect(
    await codeOf(
      client.graphql('mutation { accountLogout(input: { refreshToken: "x" }) { __typename } }'),
    ),
  ).toBe('UNAVAILABLE');
  expect(calls).toEqual(['/prefix/api/Account/Logout']);
});

test('a read that hangs times out, and is not repeated', async () => {
  interfere = () => true;
  expect(await codeOf(impatient.graphql(SITE))).toBe('UNAVAILABLE');
  expect(calls).toHaveLength(1);
});

const RELATIONS = `{ activity(id: "${activity.id}") { title provider { name } community { name } } }`;
const inBundle = (change) => (body, url) =>
  url.includes('Bundle') ? { ...body, response: change(body.response) } : body;

test('one failing read blanks one field', async () => {
  spoil = inBundle(([, community]) => ['broken', community]);
  const { data, errors } = await client.graphql(RELATIONS);
  expect(data.activity).toEqual({
    title: activity.title,
    provider: null,
    community: { name: 'Global community' },
  });
  expect(errors.map(({ path }) => path)).toEqual([['activity', 'provider']]);
});

test('a bundle that has lost a part is not believed', async () => {
  spoil = inBundle((parts) => parts.slice(1));
  const { data, errors } = await client.graphql(RELATIONS);
  expect(data.activity).toEqual({ title: activity.title, provider: null, community: null });
  expect(errors.map(({ extensions }) => extensions.code)).toEqual([
    'UPSTREAM_FAULT',
    'UPSTREAM_FAULT',
  ]);
});

test('a part of a bundle that met a passing fault is read again alone', async () => {
  const errorMessage = { message: 'Busy', code: 'UNAVAILABLE', status: 503 };
  spoil = inBundle(([, community]) => [{ response: null, errorMessage }, community]);
  expect((await client.graphql(RELATIONS)).errors).toBeUndefined();
  expect(calls.map((url) => url.split(/[/?]/)[3])).toEqual([
    'Activities',
    'Bundle',
    'Institutions',
  ]);
});

test('a verification that gets no worker takes no other read along', async () => {
  const { id } = await award(campus, staff, await addUser(campus));
  interfere = (response, url) => url.includes('VerifyByIds') && response.destroy();
  const { data } = await client.graphql(
    `{ assertion(id: "${id}") { verification { status } activity { id } } }`,
  );
  expect(data.assertion).toEqual({ verification: null, activity: { id: expect.any(String) } });
});

test('a caller who leaves takes their upstream read along', async () => {
  const leaving = new AbortController();
  const hungUp = new Promise(
    (resolve) =>
      (interfere = (response) => (response.once('close', resolve), leaving.abort(), true)),
  );
  await expect(
    client.fetch(`/graphql?query=${SITE}`, { signal: leaving.signal }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  await hungUp;
  expect(calls).toHaveLength(1);
});
