import { expect, test } from './support/fixtures.ts';
import { inspector } from './support/inspection.ts';
import { openedOverlays, OVERLAYS } from './support/overlays.ts';
import { routePaths, visit } from './support/router.ts';
import { addressesOf, findItems, SCREENS } from './support/screens.ts';
import { textKeys, textsIn } from './support/texts.ts';

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

/** A directory in which to keep a picture of each screen, for judging the look. */
const PICTURES = process.env.SCREENSHOTS;

/** Between them, the two languages see each width in each colour scheme. */
const LOOKS = {
  en: [
    [1280, 'light'],
    [360, 'dark'],
  ],
  ro: [
    [360, 'light'],
    [1280, 'dark'],
  ],
};

test('the sweep has a case for every route', async ({ open }) => {
  const page = await open();
  await page.goto('/terms');
  const swept = Object.values(SCREENS).flatMap(Object.keys);
  expect(swept.toSorted()).toEqual((await routePaths(page)).toSorted());
});

for (const [language, looks] of Object.entries(LOOKS)) {
  for (const who of Object.keys(SCREENS)) {
    test(`the ${who}’s screens are sound in ${language}`, async ({ open, request, baseURL }) => {
      const t = textsIn(language);
      const notices = ['notFound', 'notAllowed', 'routeError'];
      const page = await open({ language, role: who === 'visitor' ? undefined : who });
      const findFaults = await inspector(page, { baseURL, textKeys: textKeys() });
      await page.goto('/terms');
      await expect(page.locator('html')).toHaveAttribute('lang', language);

      const opened = new Set();
      for (const { address, endsAt, notice } of addressesOf(who, await findItems(request))) {
        await visit(page, address);
        await expect(page).toHaveURL(({ pathname }) => pathname === endsAt);
        const title = await page.getByRole('heading', { level: 1 }).textContent();
        expect(
          notices.find((each) => title === t(`${each}.title`)),
          address,
        ).toBe(notice);
        await expect(page).toHaveTitle(/. · ./);

        for (const [width, colorScheme] of looks) {
          await page.setViewportSize({ width, height: 800 });
          await page.emulateMedia({ colorScheme });
          await expect(page.locator('html')).toHaveAttribute('data-scheme', colorScheme);
          expect.soft(await findFaults(), `${address}, ${width} px, ${colorScheme}`).toEqual([]);
          if (PICTURES) {
            const name = [language, width, colorScheme, who, address]
              .join(' ')
              .replaceAll(/\W+/g, '-');
            await page.screenshot({ path: `${PICTURES}/${name}.png`, fullPage: true });
          }
        }
        for await (const name of openedOverlays(page, opened))
          expect.soft(await findFaults(OVERLAYS), `${address}, “${name}”`).toEqual([]);
        // The next screen starts in this one's last look, which saves a change.
        looks.reverse();
      }
      expect(opened.size).toBeGreaterThan(0);
    });
  }
}

test('the inspection finds each kind of fault when one is planted', async ({ open, baseURL }) => {
  const page = await open();
  // Told of another origin, it takes our own requests for a third party's.
  const findFaults = await inspector(page, {
    baseURL: 'https://campus.invalid',
    textKeys: textKeys(),
  });
  await page.goto('/terms');
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    heading.insertAdjacentHTML(
      'afterend',
      '<p style="width: 200vw">list.count</p><p style="color: #ddd">Faint</p><input>' +
        '<div><label data-shrink="false" style="display: block">Long</label><input><svg></svg></div>',
    );
  });
  const faults = (await findFaults()).join('\n');
  for (const fault of [
    'label: <input>',
    'color-contrast',
    'scrolls sideways',
    '“Long” runs under its icon',
    'shows list.count',
    `asks ${baseURL}`,
  ])
    expect(faults).toContain(fault);
});
