import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { createPrerenderer } from '#bff/platform/html/prerenderer.ts';
import { startBff } from '#bff/start.ts';
import { bffConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { amendActivity, publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff } from '#tests/support/people.ts';
import { freePorts } from '#tests/support/ports.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const campus = await startCampus({ PUBLIC_CACHE_SECONDS: '8', API_TIMEOUT_MS: '600000' });
const { visitor } = campus;

test('any route gets the client, compressed, under a policy that allows only our own scripts', async () => {
  const page = await visitor.fetch('/activities/anything');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text());
  const { headers } = await visitor.fetch(script, { headers: { 'accept-encoding': 'br' } });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
  expect((await visitor.fetch('/assets/gone.js')).status).toBe(404);
});

test('a page cannot be framed, and keeps to HTTPS', async () => {
  expect(Object.fromEntries((await visitor.fetch('/')).headers)).toMatchObject({
    'x-frame-options': 'DENY',
    'x-content-type-options': 'nosniff',
    'strict-transport-security': 'max-age=31536000',
  });
});

test('a burst of visitors shares one drawing of a page and one reading of a calendar, for 8 seconds', async () => {
  const staff = await addStaff(campus);
  const activity = await publishActivity(staff, { title: 'Before' });
  const textOf = async (path) => (await visitor.fetch(path)).text();
  const [page, calendar] = [
    `/activities/${activity.id}`,
    `/calendars/activities/${activity.id}.ics`,
  ];
  const burst = () =>
    Promise.all(Array.from({ length: 60 }, (_, turn) => textOf(turn % 2 ? calendar : page)));
  const one = await campus.costOf(() => Promise.all([textOf(page), textOf(calendar)]));
  campus.clock.advance(8_000);
  expect((await campus.costOf(burst)).statements).toBe(one.statements);

  await amendActivity(staff, activity, { title: 'After' });
  campus.clock.advance(7_999);
  for (const text of await burst()) expect(text).toMatch(/>Before<\/h1>|SUMMARY:Before/);
  campus.clock.advance(1);
  for (const text of await burst()) expect(text).toMatch(/>After<\/h1>|SUMMARY:After/);
});

test('a page or a feed is sent again only when it has changed', async () => {
  const staff = await addStaff(campus);
  let activity = await publishActivity(staff);
  const statusWith = async (path, tag) =>
    // Without a cache mode of its own, `fetch` would add `Cache-Control: no-cache`, which asks for the whole.
    (await visitor.fetch(path, { cache: 'no-cache', headers: { 'if-none-match': tag } })).status;

  for (const path of [
    `/activities/${activity.id}`,
    `/calendars/communities/${activity.communityId}.ics`,
  ]) {
    const tag = (await visitor.fetch(path)).headers.get('etag');
    campus.clock.advance(8_000);
    expect(await statusWith(path, tag)).toBe(304);
    activity = await amendActivity(staff, activity, { title: `As in ${path}` });
    campus.clock.advance(8_000);
    expect(await statusWith(path, tag)).toBe(200);
  }
});

test('a prerendering thread that fails is replaced, and one that hangs does not hold up the end', async () => {
  const file = join(temporaryDirectory(), 'worker.cjs');
  const prerenderer = createPrerenderer(file);
  await expect(prerenderer.run('needsOf', '/')).rejects.toThrow('Cannot find module');

  writeFileSync(
    file,
    `const { parentPort } = require('node:worker_threads');
    parentPort.on('message', ({ inputs: [path] }) => {
      if (path === '/exit') process.exit();
      if (path !== '/hang') parentPort.postMessage({ result: { html: path } });
    });`,
  );
  await expect(prerenderer.run('render', '/exit')).rejects.toThrow('thread has ended');
  const [first, ...stuck] = ['/', '/hang', '/'].map((path) => prerenderer.run('render', path));
  expect(await first).toEqual({ html: '/' });
  await prerenderer.close();
  expect(await Promise.all(stuck)).toEqual([null, null]);
});

test('a query with many upstream calls at once raises no warning', async () => {
  const warnings = [];
  const keep = (warning) => warnings.push(warning.name);
  process.on('warning', keep);
  onTestFinished(() => process.off('warning', keep));
  const lists = Array.from(
    { length: 12 },
    (_, n) => `a${n}: articles(first: ${n + 1}) { totalCount }`,
  );
  expect((await visitor.graphql(`{ ${lists.join(' ')} }`)).errors).toBeUndefined();
  expect(warnings).toEqual([]);
});

test('a search too long for an address is refused for its length', async () => {
  const filter = `{titlePattern: "${'ș'.repeat(20_000)}"}`;
  const { errors } = await visitor.graphql(`{ activities(filter: ${filter}) { totalCount } }`);
  expect(errors[0].extensions.code).toBe('TOO_LONG');
});

test('the REST API is not reachable through the BFF', async () => {
  expect((await visitor.fetch('/api/Account/Login', { method: 'POST', body: '{}' })).status).toBe(
    404,
  );
  expect((await visitor.fetch('/api/Site/Get')).headers.get('content-type')).toContain('text/html');
});

test('without its API, the BFF is alive but not ready, and says so without internals', async () => {
  const [API_PORT] = await freePorts(1);
  const bff = await startBff(
    { ...bffConfig(readSettings({ API_PORT: String(API_PORT) }), {}), port: 0 },
    pino({ level: 'silent' }),
  );
  onTestFinished(() => bff.close());
  const orphan = createClient({ bff: `http://127.0.0.1:${bff.port}` });

  expect([
    (await visitor.fetch('/readyz')).status,
    (await orphan.fetch('/healthz')).status,
    (await orphan.fetch('/readyz')).status,
  ]).toEqual([200, 200, 503]);
  const { errors } = await orphan.graphql('{ site { name } }');
  expect(errors[0].extensions.code).toBe('UNAVAILABLE');
  expect(JSON.stringify(errors)).not.toMatch(/ECONNREFUSED|127\.0\.0\.1|\.ts/);
});
