import { once } from 'node:events';
import { createServer } from 'node:http';
import { DOMParser } from '@xmldom/xmldom';
import { pino } from 'pino';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startBff } from '#bff/start.ts';
import { bffConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { articleEndpoints } from '#domain/articles/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { newId } from '#domain/platform/ids.ts';
import { HOUR } from '#domain/platform/time.ts';
import { award, COMPLETE_ACTIVITY, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addCommunity, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

// A busy machine must not make a page go out without its tags.
const campus = await startCampus({ API_TIMEOUT_MS: '600000' });
const { visitor } = campus;
const staff = await addStaff(campus);
const admin = await addUser(campus, { roles: ['Admin'] });

const parse = (text, type) => new DOMParser({ errorHandler: {} }).parseFromString(text, type);
const elements = (document, name) => Array.from(document.getElementsByTagName(name));
const textOf = async (path, client = visitor, options = {}) =>
  (await client.fetch(path, options)).text();

async function tagsOf(...request) {
  const page = parse(await textOf(...request), 'text/html');
  const tags = elements(page, 'meta').map((tag) => [
    tag.getAttribute('property') || tag.getAttribute('name'),
    tag.getAttribute('content'),
  ]);
  expect(tags.filter(([name]) => name === 'description')).toHaveLength(1);
  const canonical = elements(page, 'link').find((tag) => tag.getAttribute('rel') === 'canonical');
  return {
    ...Object.fromEntries(tags),
    title: elements(page, 'title')[0]?.textContent,
    canonical: canonical?.getAttribute('href'),
  };
}

async function pictureOf(tags) {
  expect(new URL(tags['og:image']).origin).toBe(PUBLIC_URL);
  const answer = await visitor.fetch(new URL(tags['og:image']).pathname);
  const picture = sharp(Buffer.from(await answer.arrayBuffer()));
  expect(await picture.metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  return picture.stats();
}

const saveArticle = (isPublished) =>
  admin.call(articleEndpoints.save, {
    title: { en: 'News', ro: 'Știri' },
    summary: { en: 'In short.', ro: 'Pe scurt.' },
    body: { en: 'At length.', ro: 'Pe larg.' },
    isPublished,
  });
const draftActivity = () =>
  staff.coordinator.call(activityEndpoints.create, { ...COMPLETE_ACTIVITY, title: 'Secret plan' });

async function bffOver(apiUrl, settings = { API_TIMEOUT_MS: '2000' }) {
  const config = { ...bffConfig(readSettings(settings), {}), port: 0, apiUrl };
  const bff = await startBff(config, pino({ level: 'silent' }), { clock: campus.clock });
  onTestFinished(() => bff.close());
  return createClient({ bff: `http://127.0.0.1:${bff.port}` });
}

test('an activity’s page carries its title, description, address and generated art', async () => {
  const { id } = await publishActivity(staff, { title: 'Rivers', shortDescription: 'Wade in.' });
  const tags = await tagsOf(`/activities/${id}/?utm_source=mail`);
  expect(tags).toMatchObject({
    title: `Rivers · ${tags['og:site_name']}`,
    description: 'Wade in.',
    canonical: `${PUBLIC_URL}/activities/${id}`,
    'og:url': `${PUBLIC_URL}/activities/${id}`,
    'og:title': 'Rivers',
    'og:description': 'Wade in.',
    'twitter:card': 'summary_large_image',
    'twitter:image': `${PUBLIC_URL}/previews/${id}.jpg`,
  });
  expect(tags.robots).toBeUndefined();
  expect((await pictureOf(tags)).entropy).toBeGreaterThan(1);
});

test('an uploaded picture takes the place of the art', async () => {
  const create = { width: 40, height: 40, channels: 3, background: '#00ff00' };
  const green = await sharp({ create }).png().toBuffer();
  const { fileId } = await staff.coordinator.upload('Image', 'green.png', green);
  const { id } = await publishActivity(staff, { thumbnailImageId: fileId });
  expect(await textOf(`/activities/${id}`)).toContain(
    `as="image" href="${PUBLIC_URL}/files/${fileId}"`,
  );
  expect((await pictureOf(await tagsOf(`/activities/${id}`))).dominant).toEqual({
    r: 8,
    g: 248,
    b: 8,
  });
});

test('a community has a preview, and so has an article, in the reader’s language', async () => {
  const community = await publishCommunity(campus, { name: 'Birders' });
  const tags = await tagsOf(`/community/${community.id}`);
  expect(tags['og:title']).toBe('Birders');
  await pictureOf(tags);

  const path = `/articles/${(await saveArticle(true)).id}`;
  const inRomanian = { headers: { 'accept-language': 'de, ro-RO;q=0.9, en;q=0.8' } };
  expect((await tagsOf(path)).description).toBe('In short.');
  expect((await tagsOf(path, visitor, inRomanian))['og:title']).toBe('Știri');
  expect((await tagsOf(`${path}?lng=en`, visitor, inRomanian))['og:title']).toBe('News');
  await pictureOf(await tagsOf(path));
});

test('a badge has a preview until it is revoked, and is kept from search engines', async () => {
  const { id, name, recipientName } = await award(campus, staff, await addUser(campus));
  const tags = await tagsOf(`/badge/${id}`);
  expect(tags).toMatchObject({ 'og:title': `${name} · ${recipientName}`, robots: 'noindex' });
  await pictureOf(tags);

  await staff.coordinator.call(assertionEndpoints.revoke, { id, reason: 'A mistake.' });
  expect(await tagsOf(`/badge/${id}`)).toEqual(await tagsOf(`/badge/${newId('Assertion')}`));
});

test('a profile is kept from search engines that have passed the rate limit too', async () => {
  const crawler = await bffOver(campus.urls.api, { REQUESTS_PER_MINUTE: '1' });
  // An address has the allowance of 20 callers.
  for (let count = 0; count < 20; count += 1) await textOf('/login', crawler);
  const tags = await tagsOf(`/profile/${admin.id}`, crawler);
  expect([tags['og:title'], tags.robots]).toEqual([undefined, 'noindex']);
});

test('users’ text stays text', async () => {
  const title = `"></title></script><script src=/x></script><!-- $& $' &amp;`;
  const { id } = await publishActivity(staff, { title, shortDescription: title });
  expect(await tagsOf(`/activities/${id}`)).toMatchObject({
    'og:title': title,
    description: title,
  });
  // React marks the page with comments of its own: `<!--$-->`, `<!--/$-->` and `<!-- -->`.
  expect(await textOf(`/activities/${id}`)).not.toMatch(/<script src=\/x|<!--(?!(\/?\$| )-->)/);
});

test('a draft is served exactly as a missing item is, even to someone who may see it', async () => {
  for (const [path, kind, { id }] of [
    ['/activities/', 'Activity', await draftActivity()],
    ['/articles/', 'Article', await saveArticle(false)],
    ['/community/', 'Community', await addCommunity(campus, { status: 'Draft' })],
  ]) {
    const missing = newId(kind);
    const expected = (await textOf(path + missing)).replaceAll(missing, id);
    for (const client of [visitor, staff.coordinator, admin]) {
      expect(await textOf(path + id, client)).toBe(expected);
      expect((await client.fetch(`/previews/${id}.jpg`)).status).toBe(404);
    }
  }
});

test('any other address gets the alliance’s own preview, and is not repeated in it', async () => {
  const home = await tagsOf('/');
  expect(home.description).toContain(home['og:site_name']);
  expect(home.title).toBe(`Home · ${home['og:site_name']}`);
  await pictureOf(home);
  for (const path of ['/reset-password?token=abc', '/activities/%ff', '//', '/articles/act_1'])
    expect(await tagsOf(path)).toEqual({
      ...home,
      title: path === '//' ? home.title : home['og:site_name'],
    });
  expect((await visitor.fetch(`/previews/${admin.id}.jpg`)).status).toBe(404);
});

test.each([
  ['hangs up', (request) => request.socket.destroy()],
  ['never answers', () => {}],
])('when the API %s, the plain page is served', async (_, answer) => {
  const api = createServer(answer);
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const client = await bffOver(`http://127.0.0.1:${api.address().port}`);
  onTestFinished(() => api.close().closeAllConnections());

  const path = `/activities/${newId('Activity')}`;
  expect(await textOf(path, client)).toContain('<div id="root">');
  const tags = await tagsOf(path, client);
  expect([tags['og:title'], tags.description]).toEqual([
    undefined,
    'Communities, activities and verifiable badges of a university alliance.',
  ]);
});

test('the sitemap lists what is public, past one page of a list, and is written once an hour', async () => {
  const listed = async () =>
    elements(parse(await textOf('/sitemap.xml', admin), 'text/xml'), 'loc').map(({ textContent }) =>
      textContent.replace(PUBLIC_URL, '~'),
    );
  const [activity, draft] = [await publishActivity(staff), await draftActivity()];
  const [article, unpublished] = [await saveArticle(true), await saveArticle(false)];
  const communities = [];
  while (communities.length <= 100) communities.push(await addCommunity(campus));
  campus.clock.set('2030-01-01');

  const paths = await listed();
  expect(paths).toEqual(
    expect.arrayContaining([
      '~/',
      `~/activities/${activity.id}`,
      `~/articles/${article.id}`,
      ...communities.map(({ id }) => `~/community/${id}`),
    ]),
  );
  expect(paths.join()).not.toMatch(new RegExp(`${draft.id}|${unpublished.id}|/badge/`));
  expect(new Set(paths).size).toBe(paths.length);

  const later = `~/articles/${(await saveArticle(true)).id}`;
  expect((await campus.costOf(listed)).upstreamCalls).toBe(0);
  campus.clock.advance(HOUR);
  expect(await listed()).toContain(later);
});

test('robots.txt names the sitemap, which is unavailable rather than empty in an outage', async () => {
  const answer = await visitor.fetch('/robots.txt');
  expect(answer.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  const rules = await answer.text();
  expect(rules).toContain(`\nSitemap: ${PUBLIC_URL}/sitemap.xml\n`);
  expect(rules).not.toContain('/calendars');

  const api = createServer((request) => request.socket.destroy());
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => api.close());
  const client = await bffOver(`http://127.0.0.1:${api.address().port}`);
  expect((await client.fetch('/sitemap.xml')).status).toBe(503);
});
