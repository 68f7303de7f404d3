import { readFileSync } from 'node:fs';
import { PRERENDERED } from '#common/first-load.ts';
import { addressFiller } from '#tests/support/public-pages.ts';
import { expect, test } from './support/fixtures.ts';

const { screens } = JSON.parse(readFileSync('dist/web/first-load.json', 'utf8'));
const PHONE = { viewport: { width: 360, height: 700 }, timezoneId: process.env.TZ };

/** Opens an address with the client's code held up, and gives the function that lets it through. */
async function openEarly(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/core-*.js', (route) => released.then(() => route.continue()), {
    times: 1,
  });
  // The fixture's `goto` would wait for the client.
  await page.mainFrame().goto(address, { waitUntil: 'domcontentloaded' });
  const served = page.locator(`#${PRERENDERED}`);
  await served.waitFor({ state: 'attached' });
  return { served, takeOver: () => (release(), served.waitFor({ state: 'detached' })) };
}

const lookOf = (page) =>
  page.locator('#root').evaluate(async (root) => {
    await document.fonts.ready;
    return { text: root.innerText, height: root.offsetHeight };
  });

test('the client replaces each prerendered page with its equal', async ({ open, baseURL }) => {
  const fill = await addressFiller(baseURL);
  const paths = Object.keys(screens).filter((path) => screens[path].isPrerendered);
  expect(paths).toEqual(expect.arrayContaining(['/', '/activities', '/badge/:id']));
  // Only the first of them has the banner.
  const page = await open({ ...PHONE, language: 'ro' });
  for (const path of paths) {
    const { takeOver } = await openEarly(page, fill(path));
    const before = await lookOf(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ro');
    await takeOver();
    expect(await lookOf(page), path).toEqual(before);
  }
});

test('before the client runs, controls wait, and a reader keeps their place after', async ({
  open,
}) => {
  const page = await open(PHONE);
  const { takeOver } = await openEarly(page, '/activities');
  const box = page.getByRole('main').getByRole('searchbox');
  await expect(box).toBeDisabled();
  const link = page.getByRole('heading', { level: 3 }).getByRole('link').nth(5);
  await link.focus();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(700);

  await takeOver();
  await expect(link).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);
  await expect(box).toBeEnabled();

  const again = await openEarly(page, '/activities?again');
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await again.takeOver();
  await expect(page.getByRole('main')).toBeFocused();
});

test('the FAQ’s answers can be read without JavaScript', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto('/faq');
  await expect(page.getByRole('main').getByRole('region').first()).toBeVisible();
  await page.close();
});

test('it is not shown to someone who is signed in, or has chosen the other language', async ({
  open,
}) => {
  const signedIn = await open({ role: 'Student' });
  await expect((await openEarly(signedIn, '/')).served.locator('h1')).toBeHidden();

  const page = await open();
  await page.goto('/terms?lng=ro');
  await expect((await openEarly(page, '/')).served.locator('h1')).toBeHidden();
});
