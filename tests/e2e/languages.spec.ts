import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { actAs, signUp } from './support/arrange.ts';
import { button, heading } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { visit } from './support/router.ts';
import { textsIn } from './support/texts.ts';

const TITLES = { en: 'Terms of use', ro: 'Termeni de utilizare' };

test('the language comes from the address, a cookie, local and session storage, then the browser', async ({
  open,
}) => {
  const page = await open({ language: 'ro-RO' });
  await page.goto('/icon.svg');
  // In each row, the first source that is set disagrees with all that follow.
  for (const { expected, ...sources } of [
    { expected: 'ro', search: '?lng=ro', cookie: 'en', local: 'en', session: 'en' },
    { expected: 'en', cookie: 'en', local: 'ro', session: 'ro' },
    { expected: 'en', local: 'en', session: 'ro' },
    { expected: 'en', session: 'en' },
    { expected: 'ro', search: '?lng=klingon' },
  ]) {
    await page.evaluate(({ cookie, local, session }) => {
      document.cookie = `lang=${cookie}; max-age=${cookie ? 600 : 0}`;
      for (const [storage, value] of [
        [localStorage, local],
        [sessionStorage, session],
      ]) {
        if (value) storage.setItem('lang', value);
        else storage.removeItem('lang');
      }
    }, sources);
    await page.goto(`/terms${sources.search ?? ''}`);
    await expect(heading(page, TITLES[expected])).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', expected);
  }
});

test('any other browser gets English, and a choice is kept under "lang"', async ({ open }) => {
  const page = await open({ language: 'de-DE' });
  await page.goto('/terms');
  await expect(page).toHaveTitle(/^Terms of use · .+/);
  await button(page, 'Română').click();
  await expect(page).toHaveTitle(/^Termeni de utilizare · .+/);
  expect(await page.evaluate(() => localStorage.lang)).toBe('ro');
});

test('a language chosen before signing in reaches the account', async ({ open, request }) => {
  const person = await signUp(request, 'Ilinca');
  const { ask } = await actAs(request, person);
  const language = async () => (await ask('{ viewer { language } }')).viewer.language;
  expect(await language()).toBe('en');
  const page = await open();
  await page.goto('/login');
  await button(page, 'Română').click();
  await page.locator('input[name=email]').fill(person.email);
  await page.locator('input[name=password]').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect.poll(language).toBe('ro');
});

test('a text that English lacks is shown in Romanian', async ({ open }) => {
  // A visitor's page would come drawn from the server's whole texts.
  const page = await open({ role: 'Student' });
  await page.route('**/locales/en/common.json*', async (route) => {
    const json = await (await route.fetch()).json();
    delete json.pages.terms;
    await route.fulfill({ json });
  });
  await page.goto('/terms');
  await expect(heading(page, TITLES.ro)).toBeVisible();
});

test('a page that comes drawn fetches no fallback, and the next one has it', async ({ open }) => {
  const page = await open();
  const languages = new Set();
  page.on('request', (request) => languages.add(/\/locales\/(\w+)/.exec(request.url())?.[1]));
  await page.route('**/locales/en/accounts.json', (route) => route.fulfill({ json: {} }));
  await page.goto('/terms');
  await expect(page.locator('[data-prerendered]')).toHaveCount(0);
  expect([...languages].filter(Boolean)).toEqual(['en']);
  await visit(page, '/login');
  await expect(heading(page, textsIn('ro')('accounts:signIn.title'))).toBeVisible();
});

test('MUI’s own controls speak Romanian', async ({ open }) => {
  const page = await open({ language: 'ro', role: 'ActivityCoordinator' });
  await page.goto('/activities?pageSize=1');
  await expect(button(page, 'Pagina următoare')).toBeVisible();
  await visit(page, '/dashboard/activities/create');
  await page.getByRole('button', { name: 'Selectați data' }).first().click();
  await expect(button(page, 'Luna următoare')).toBeVisible();
  const names = await page
    .locator('[aria-label]')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  expect(
    names.filter((name) => /\b(open|close|clear|choose|month|year|day|page)\b/i.test(name)),
  ).toEqual([]);
});

test('the add-missing path answers, and changes no text', async ({ request }) => {
  const texts = async () => (await request.get('/locales/ro/common.json')).json();
  const before = await texts();
  const answer = await request.post('/locales/add/ro/common', { data: { planted: 'planted' } });
  expect(answer.status()).toBe(204);
  expect(await texts()).toEqual(before);
});
