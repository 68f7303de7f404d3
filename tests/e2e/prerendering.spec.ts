import { PRERENDERED } from '#common/first-load.ts';
import { addressFiller, PRERENDERED_PAGES } from '#tests/support/public-pages.ts';
import { addActivity, unique } from './support/arrange.ts';
import { link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const PHONE = { viewport: { width: 360, height: 700 } };

/** Opens an address with the client's code held up, and gives the function that lets it through. */
async function openEarly(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/core-*.js', (route) => released.then(() => route.continue()), {
    times: 1,
  });
  // The fixture's `goto` would wait for the client, and the page's load for its scripts.
  await page.mainFrame().goto(address, { waitUntil: 'commit' });
  const served = page.locator(`[${PRERENDERED}]`);
  await served.locator('footer').waitFor({ state: 'attached' });
  return { served, hydrate: () => (release(), served.waitFor({ state: 'detached' })) };
}

// At any hour, one of these zones has another day than the server's. A mismatch is an error of the page.
for (const [language, timezoneId] of [
  ['ro', 'Pacific/Kiritimati'],
  ['en', 'Etc/GMT+12'],
])
  test(`each prerendered page is hydrated in place, in ${timezoneId}`, async ({
    open,
    baseURL,
  }) => {
    const fill = await addressFiller(baseURL);
    // Only the first of them has the banner.
    const page = await open({ language, timezoneId });
    for (const path of PRERENDERED_PAGES) {
      const { served, hydrate } = await openEarly(page, fill(path));
      await expect(served.locator('h1'), path).toBeVisible();
      const heading = await served.locator('h1').elementHandle();
      await hydrate();
      const isLive = (element) =>
        element.isConnected && Object.keys(element).some((key) => key.startsWith('__reactProps'));
      await expect.poll(() => heading.evaluate(isLive), path).toBe(true);
    }
  });

test('a reader keeps their scroll, their focus and what they typed before the client ran', async ({
  open,
}) => {
  const page = await open(PHONE);
  const { hydrate } = await openEarly(page, '/activities');
  const card = page.getByRole('heading', { level: 3 }).getByRole('link').nth(5);
  await card.focus();
  const top = await page.evaluate(() => document.fonts.ready.then(() => scrollY));
  expect(top).toBeGreaterThan(700);
  await hydrate();
  await expect(card).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);

  const again = await openEarly(page, '/activities?again');
  await page.getByRole('main').getByRole('searchbox').fill('oceanography');
  await expect(page.locator('main label').first()).toHaveCSS('opacity', '0');
  await again.hydrate();
  await expect(page).toHaveURL(/search=oceanography/);
});

test('without JavaScript, one can search, follow Apply and read the FAQ', async ({
  browser,
  baseURL,
  request,
}) => {
  const word = unique();
  const [german] = [
    await addActivity(request, { keywords: [word], languages: ['German'] }),
    await addActivity(request, { keywords: [word] }),
  ];
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto('/activities?languages=German');
  await page.getByRole('main').getByRole('searchbox').fill(word);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([german.title]);
  await link(page, german.title).click();
  await link(page, 'Apply').click();
  await expect(page).toHaveURL(/\/login\?redirect=.*apply/);

  await page.goto('/');
  await page.getByRole('banner').getByRole('combobox').fill(word);
  await page.keyboard.press('Enter');
  await expect(link(page, german.title)).toBeVisible();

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
