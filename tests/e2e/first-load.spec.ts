import { basename } from 'node:path';
import { addressFiller } from '#tests/support/public-pages.ts';
import { expect, test } from './support/fixtures.ts';
import { SCREENS } from './support/screens.ts';

const BUDGET_BYTES = 300_000;
/** Search values that make a page show other components. */
const OTHER_VIEWS = [
  '/community/:id?tab=forum',
  '/community/:id?tab=members',
  '/community/:id?tab=files',
  '/posts/:id',
  '/reset-password?token=a',
  '/search?q=school',
];
const PUBLIC_PATHS = Object.entries(SCREENS.visitor).map(([path, { address = path }]) => address);

/** Opens an address and touches nothing. Gives the bytes of each script, and the queries that were sent. */
async function firstLoad(page, address) {
  const [scripts, queries] = [[], []];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  page.on('request', (request) => request.url().endsWith('/graphql') && queries.push(request));
  await page.goto(address);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(scripts.map((script) => script.headers()['content-encoding'])).toEqual(
    scripts.map(() => 'br'),
  );
  const sizes = Object.fromEntries(
    scripts.map((script) => [basename(script.url()), Number(script.headers()['content-length'])]),
  );
  return { sizes, queries };
}

let fill;
test.beforeAll(async ({ baseURL }) => void (fill = await addressFiller(baseURL)));

for (const path of [...PUBLIC_PATHS, ...OTHER_VIEWS]) {
  test(`the first load of ${path} takes at most 300 kB of JavaScript`, async ({ open }) => {
    const { sizes } = await firstLoad(await open(), fill(path));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    console.log(`${path}: ${total} bytes in brotli`);
    expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

for (const path of ['/', '/activities', '/activities/:id', '/badge/:id', '/community/:id']) {
  test(`a visitor’s ${path} needs nothing that its HTML does not name or hold`, async ({
    open,
    request,
  }) => {
    const address = fill(path);
    const html = await (await request.get(address)).text();
    const { sizes, queries } = await firstLoad(await open(), address);
    expect(queries).toEqual([]);
    expect(Object.keys(sizes).filter((name) => !html.includes(name))).toEqual([]);
  });
}

test('someone who is signed in is never shown the visitor’s answer', async ({ open }) => {
  const plant = (page) =>
    page.route('/activities', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll(/"title":"|<h3[^>]*><a[^>]*>/g, '$&Served ');
      await route.fulfill({ response, body });
    });
  for (const [role, isShown] of [
    [undefined, true],
    ['Student', false],
  ]) {
    const page = await open({ role });
    await plant(page);
    await page.goto('/activities');
    const card = page.getByRole('main').getByRole('heading', { level: 3 }).first();
    expect((await card.textContent()).startsWith('Served ')).toBe(isShown);
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toHaveCount(
      Number(isShown),
    );
  }
});

test('the first page’s canonical address and title do not outlast it', async ({ open }) => {
  const page = await open();
  await page.goto(fill('/activities/:id'));
  const served = page.locator('link[rel=canonical], meta[property="og:url"], [type$="ld+json"]');
  await expect(served).toHaveCount(3);
  await page.getByRole('banner').getByRole('link', { name: 'Communities' }).click();
  await expect(page).toHaveTitle(/^Communities · /);
  await expect(served).toHaveCount(0);
});

test('a form whose rules cannot be fetched is still checked, by the server', async ({ open }) => {
  const page = await open();
  await firstLoad(page, '/login?form=forgot');
  await page.route('**/assets/*.js', (route) => route.abort());
  const email = page.getByRole('main').getByRole('textbox');
  await email.fill('not an address');
  await Promise.all([page.waitForRequest('**/graphql'), email.press('Enter')]);
  await expect(email).toHaveAttribute('aria-invalid', 'true');
  await expect(email).toHaveValue('not an address');
});
