import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { CAMPUS, runProgram } from '#tests/support/command.ts';
import { startSmtp } from '#tests/support/smtp.ts';
import { actAs } from '../support/arrange.ts';
import { button, choose, field, fill, link, row } from '../support/controls.ts';
import { codeFor, keepRecoveryCodes } from '../support/factors.ts';
import { expect, test } from '../support/fixtures.ts';

const { node, plainUrl, settings } = JSON.parse(process.env.SITE ?? '{}');
const run = (parameters, changes) =>
  runProgram(node, [CAMPUS, ...parameters], { ...settings, FORCE_COLOR: undefined, ...changes })
    .ended;

async function succeed(...parameters) {
  const { status, stdout, stderr } = await run(parameters);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test('the doctor passes our nginx file, and says what a plain one lacks', async () => {
  const smtp = await startSmtp();
  const [ours, plain] = await Promise.all([
    run(['doctor'], { SMTP_URL: smtp.url }),
    run(['doctor'], { PUBLIC_URL: plainUrl }),
  ]).finally(() => smtp.close());
  expect(ours).toMatchObject({ status: 0, stdout: expect.not.stringContaining('FAIL') });
  for (const name of ['database', 'store', 'mail', 'site', 'node'])
    expect(ours.stdout).toMatch(new RegExp(`^ok +${name}`, 'm'));
  expect([
    plain.status,
    plain.stdout.split('\n').filter((line) => line.startsWith('FAIL')),
  ]).toEqual([
    1,
    ['SMTP_URL', 'client_max_body_size', 'proxy_buffering', 'X-Forwarded-For'].map((words) =>
      expect.stringContaining(words),
    ),
  ]);
});

test('security.txt is served, and a failed query is counted, in a metric that the alerts name', async ({
  request,
}) => {
  expect(await (await request.get('/.well-known/security.txt')).text()).toMatch(
    /^Contact: mailto:cert@demo\.example\nExpires: 2/,
  );
  expect(
    (await request.post('/graphql', { data: { query: '{ signIns { totalCount } }' } })).status(),
  ).toBe(200);
  const metrics = await (await fetch(`http://127.0.0.1:${settings.METRICS_PORT}/metrics`)).text();
  expect(metrics).toMatch(
    /^campus_graphql_errors_total\{code="UNAUTHENTICATED",fault="false"\} [1-9]/m,
  );
  expect(metrics).toMatch(/^campus_build_info\{version="\d/m);
  for (const name of readFileSync('deploy/alerts.yml', 'utf8').match(/campus_\w+/g))
    expect(metrics).toContain(`# TYPE ${name.replace(/_bucket$/, '')} `);
});

test('each key is replaced, and a backup taken, while no request fails', async ({ request }) => {
  const ask = async (token, query, variables) =>
    (
      await request.post('/graphql', {
        data: { query, variables },
        headers: token ? { authorization: `Bearer ${token}` } : {},
      })
    ).json();
  const { token: firstToken } = await actAs(request, { role: 'Student' });
  const liveBadges = async (token) =>
    (
      await ask(
        token,
        '{ assertions(first: 20) { nodes { id revokedAt verification { status } } } }',
      )
    ).data.assertions.nodes.filter(({ revokedAt }) => !revokedAt);
  const held = await liveBadges(firstToken);
  expect(held).not.toEqual([]);
  const metadata = async () => (await request.get('/sso/saml/metadata')).text();
  const firstMetadata = await metadata();
  const { signInOptions } = (
    await ask(null, '{ signInOptions { universities { institutionId } } }')
  ).data;

  const input = { email: demoAddressOf('Student'), password: DEMO_PASSWORD };
  const REQUESTS = [
    async () => (await ask(firstToken, '{ viewer { id } }')).data?.viewer?.id,
    async () => {
      const { data } = await ask(
        null,
        'mutation ($input: AccountLoginInput!) { accountLogin(input: $input) { session { token } } }',
        { input },
      );
      return (await ask(data?.accountLogin?.session?.token, '{ viewer { id } }')).data?.viewer?.id;
    },
    async () => {
      const { institutionId } = signInOptions.universities[0];
      const answer = await request.get('/sso/start', {
        params: { institutionId },
        maxRedirects: 0,
      });
      return answer.headers().location?.includes('Signature=');
    },
  ];
  const load = { isOn: true, answered: 0, failed: 0 };
  const deadline = Date.now() + 200_000;
  const loading = REQUESTS.map(async (send) => {
    while (load.isOn && Date.now() < deadline) {
      load[(await send().catch(() => false)) ? 'answered' : 'failed'] += 1;
      await delay(100);
    }
  });

  let publicKey;
  try {
    const signsFrom = /signs from (\S+)\./.exec(await succeed('rotate', 'token-key'))[1];
    await succeed('rotate', 'saml-key', 'begin');
    await succeed('rotate', 'saml-key', 'finish');
    await succeed('backup', `${settings.DATA_DIR}/under-load.tgz`);
    publicKey = /^(\w+)\tretired/m.exec(await succeed('issuer', 'rotate-key'))[1];
    await succeed('issuer', 'disown-key', publicKey);
    await expect
      .poll(
        async () => (await liveBadges(firstToken)).map(({ verification }) => verification.status),
        { timeout: 120_000 },
      )
      .toEqual(held.map(({ verification }) => verification.status));
    await expect.poll(() => Date.now() > Date.parse(signsFrom) + 1_000).toBe(true);
  } finally {
    load.isOn = false;
    await Promise.all(loading);
  }

  expect(load.failed).toBe(0);
  expect(load.answered).toBeGreaterThan(REQUESTS.length);
  expect(await metadata()).not.toContain(/X509Certificate>([^<]+)/.exec(firstMetadata)[1]);
  expect(await (await request.get('/.well-known/did.json')).text()).not.toContain(publicKey);
  expect(
    (await liveBadges(firstToken)).filter(({ id }) => held.some((old) => old.id === id)),
  ).toEqual([]);

  // That the first token now fails, and a new one works, shows that the running server has changed keys.
  await succeed('rotate', 'token-key', '--leaked');
  await expect
    .poll(async () => (await ask(firstToken, '{ viewer { id } }')).errors?.[0].extensions.code)
    .toBe('UNAUTHENTICATED');
  expect(await REQUESTS[1]()).toMatch(/^usr_/);
});

test('an Admin requires a second factor, another’s roles are paused, and the command line lets them in', async ({
  open,
}) => {
  const [admin, other] = [await open({ role: 'Admin' }), await open({ role: 'LocalAdmin' })];
  async function require(option) {
    await admin.goto('/dashboard/security');
    await choose(admin, 'Privileged roles need', option);
    await button(admin, 'Save').click();
  }
  await require('A second factor');
  await expect(admin.getByRole('main')).toContainText('you would lose your roles');
  await choose(admin, 'Privileged roles need', 'Only a password');

  admin.on('dialog', (question) => question.accept());
  await admin.goto('/profile?tab=security');
  await button(admin, 'Set up an authenticator app').click();
  await fill(admin, { 'Current password': DEMO_PASSWORD });
  await button(admin, 'Continue').click();
  await field(admin, 'Code').fill(codeFor(await field(admin, 'Key').inputValue()));
  await button(admin, 'Switch it on').click();
  await keepRecoveryCodes(admin);
  await require('A second factor');
  await expect(row(admin, 'Ask more than a password')).toContainText('Done');

  await other.goto('/dashboard');
  const paused = other.getByRole('alert').filter({ hasText: 'Your roles are paused' });
  await expect(paused).toBeVisible();
  await expect(link(other, 'Users')).toBeHidden();

  await succeed('admin', 'lift-requirement');
  await other.reload();
  await expect(link(other, 'Users').first()).toBeVisible();
  expect(await succeed('admin', 'recover', '--email', demoAddressOf('Admin'))).toContain(
    '/reset-password?token=',
  );
  const recovered = await open({ role: 'Admin' });
  await recovered.goto('/dashboard/audit');
  await expect(recovered.getByRole('main')).toContainText('second factors reset');
});
