import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { button, fill, firstDatePart, heading, link, typeDate } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { routePaths, screenDrawn, visit } from './support/router.ts';
import { SCREENS } from './support/screens.ts';

function countLoads(page) {
  const loads = { count: 0 };
  page.on('load', () => (loads.count += 1));
  return loads;
}

const toCommunities = (page) => link(page.getByRole('banner'), 'Communities').click();

test('a page whose code is gone reloads once, and then shows the error', async ({ open }) => {
  const page = await open();
  await page.goto('/activities');
  const loads = countLoads(page);
  await page.route('**/assets/CommunitiesPage-*.js', (route) => route.abort());
  await toCommunities(page);
  await expect.poll(() => loads.count).toBe(1);
  await expect(button(page, 'Try Again')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('dynamically imported module');
  expect(loads.count).toBe(1);
});

test('a browser that blocks its storage can browse and sign in, and is never reloaded', async ({
  open,
}) => {
  const page = await open();
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await page.goto('/activities');
  const loads = countLoads(page);
  await link(page.getByRole('banner'), 'Sign in').click();
  await fill(page, { 'E-mail': demoAddressOf('Student'), Password: DEMO_PASSWORD });
  await button(page, 'Sign in').click();
  await expect(page.getByRole('button', { name: /^Account: / })).toBeVisible();

  await page.route('**/assets/CommunitiesPage-*.js', (route) => route.abort());
  await toCommunities(page);
  await expect(page.getByRole('main')).toContainText('dynamically imported module');
  await button(page, 'Go Back').click();
  await expect(page.getByRole('button', { name: /^Account: / })).toBeVisible();
  expect(loads.count).toBe(0);
});

test('a query that a deployment has retired brings the current client', async ({ open }) => {
  const page = await open();
  await page.goto('/activities');
  await expect(heading(page, 'Activities')).toBeVisible();
  const loads = countLoads(page);
  const retired = { extensions: { persistedQuery: { version: 1, sha256Hash: 'retired' } } };
  await page.route('**/graphql', (route) =>
    route.continue(page.url().endsWith('/communities') ? {} : { postData: retired }),
  );
  await toCommunities(page);
  await expect.poll(() => loads.count).toBe(1);
  await expect(heading(page, 'Communities')).toBeVisible();
});

test('a signed-in page sends a visitor to sign in, and an unknown one leads home', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/digitalWallet?page=2');
  await expect(page).toHaveURL('/login?redirect=%2FdigitalWallet%3Fpage%3D2');
  await page.goto('/no/such/page');
  await expect(heading(page, 'Page not found')).toBeVisible();
  await link(page.getByRole('main'), 'Home').click();
  await expect(page).toHaveURL('/');
  await expect(page.getByRole('main')).toBeFocused();
});

test('every signed-in route sends a visitor to sign in, with its address', async ({ open }) => {
  const page = await open();
  await page.goto('/terms');
  const personal = ['/myActivities', '/digitalWallet', '/notifications', '/profile'];
  const dashboard = (await routePaths(page)).filter((path) => path.startsWith('/dashboard'));
  for (const path of [...personal, '/update-password', ...dashboard]) {
    const redirect = `${path}?page=2`;
    await visit(page, redirect);
    await expect(page).toHaveURL(`/login?${new URLSearchParams({ redirect })}`);
  }
});

test('the steps of signing in fall back when their values are missing or wrong', async ({
  open,
}) => {
  const [visitor, student] = [await open(), await open({ role: 'Student' })];
  await Promise.all([visitor.goto('/terms'), student.goto('/terms')]);
  for (const [page, address, end] of [
    [visitor, '/redirect', '/login'],
    [visitor, '/redirect?token=forged', /\/login\?failure=expired/],
    [visitor, '/reset-password', '/login?form=forgot'],
    [student, '/login', '/'],
    [student, '/login?redirect=%2Ffaq%3Fpattern%3Da', '/faq?pattern=a'],
    [student, '/login?redirect=https://elsewhere.example', '/'],
  ]) {
    await visit(page, address);
    await expect(page).toHaveURL(end);
  }
  await visit(visitor, '/confirm-account');
  await expect(button(visitor, 'Send a new link')).toBeVisible();
});

test('the dashboard offers a student only what they can use, and no other page breaks', async ({
  open,
}) => {
  const page = await open({ role: 'Student' });
  await page.goto('/dashboard');
  await expect(page.getByRole('navigation', { name: 'Dashboard' }).getByRole('link')).toHaveText([
    'Dashboard',
    'Settings',
  ]);
  for (const path of Object.keys(SCREENS.Admin).filter((each) => !each.includes(':'))) {
    await visit(page, path);
    await expect
      .soft(page.getByRole('heading', { level: 1 }), path)
      .not.toHaveText('Something went wrong');
  }
});

test('Back and Forward restore filters and scroll', async ({ open }) => {
  const page = await open({ viewport: { width: 360, height: 640 } });
  const scroll = () => page.evaluate(() => Math.round(scrollY));
  const box = page.getByRole('main').getByRole('searchbox');
  await page.goto('/activities');
  await box.fill('e');
  await expect(page).toHaveURL('/activities?search=e');
  await screenDrawn(page);
  const card = page.getByRole('main').getByRole('heading', { level: 3 }).nth(5).getByRole('link');
  // Not a click, which scrolls again if it finds the link covered or moving.
  await card.focus();
  const left = await scroll();
  expect(left).toBeGreaterThan(1_000);

  await card.press('Enter');
  await expect(box).toBeHidden();
  await expect.poll(scroll).toBe(0);
  await page.goBack();
  await expect(box).toHaveValue('e');
  await expect.poll(scroll).toBe(left);
  await page.goBack();
  await expect(box).toHaveValue('');
  await page.goForward();
  await expect(box).toHaveValue('e');
});

test('a typed address opens at its top, and Back or a reload where the page was left', async ({
  open,
}) => {
  const page = await open({ viewport: { width: 360, height: 640 } });
  const card = page.getByRole('main').getByRole('heading', { level: 3 }).nth(5);
  const scroll = () => card.evaluate(() => Math.round(scrollY));
  // The banner comes with the day's first page alone, and would change the height of the next.
  await page.goto('/terms');
  await page.goto('/activities?page=2');
  await card.scrollIntoViewIfNeeded();
  const left = await scroll();
  await page.reload();
  await expect.poll(scroll).toBe(left);
  await page.goto('/communities');
  expect(await scroll()).toBe(0);
  await page.goBack();
  await expect.poll(scroll).toBe(left);
  await page.goto('/communities');
  await page.goto('/activities?page=2');
  expect(await scroll()).toBe(0);
});

test('the date filter reads day first in an American browser, and follows Back', async ({
  open,
}) => {
  const page = await open({ language: 'en-US' });
  await page.goto(`/community/${GLOBAL_COMMUNITY_ID}`);
  await button(page, 'Filters').click();
  await typeDate(page, 'Starting from', '2031-11-06');
  await expect(page).toHaveURL(/\?startDate=2031-11-06$/);
  await expect(page.getByText('Starting from: 06/11/2031')).toBeAttached();
  await page.goBack();
  await expect(firstDatePart(page, 'Starting from')).toHaveText('DD');
});

test('without a server, a page whose code is missing says so and does not reload', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/terms');
  await expect(heading(page, 'Terms of use')).toBeVisible();
  const loads = countLoads(page);
  await page.context().setOffline(true);
  const check = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/healthz'));
  await toCommunities(page);
  await check;
  await expect(page.getByRole('main')).toContainText('The service cannot be reached right now.');
  expect(loads.count).toBe(0);
  await page.context().setOffline(false);
  await button(page, 'Try Again').click();
  await expect(heading(page, 'Communities')).toBeVisible();
});

test('pages carry the specification’s titles and breadcrumbs', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  await page.goto('/');
  await expect(page).toHaveTitle(/^Home · /);
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('listitem');
  for (const [address, trail] of Object.entries({
    '/profile': 'Profile',
    '/digitalWallet': 'Digital wallet',
    '/myActivities': 'My activities',
    '/activities': 'Activities',
    '/contact': 'Contact',
    '/faq': 'FAQ',
    '/support': 'Support',
    '/guide': 'Guide',
    '/dashboard/activities': 'Dashboard/Activities dashboard',
    '/dashboard/applicants': 'Dashboard/Activity applicants',
    '/dashboard/communityUsers': 'Dashboard/Community applicants',
    '/dashboard/pendingActivities': 'Dashboard/Pending activities',
    '/dashboard/pendingBadges': 'Dashboard/Pending badges',
    '/dashboard/pendingCommunities': 'Dashboard/Pending communities',
    '/dashboard/sendNewsletter': 'Dashboard/Send newsletter',
    '/dashboard/settings': 'Dashboard/Settings',
    '/dashboard/userRoles': 'Dashboard/User roles',
    '/dashboard/users': 'Dashboard/Users',
  })) {
    await visit(page, address);
    await expect(crumbs).toHaveText(['Home', ...trail.split('/')]);
    await expect(page).toHaveTitle(new RegExp(`^${trail.split('/').at(-1)} · `));
  }
  for (const tab of ['Details', 'Forum']) {
    await visit(page, `/community/${GLOBAL_COMMUNITY_ID}?tab=${tab}`);
    await expect(crumbs).toHaveText(['Home', 'Communities', 'Community', tab]);
  }
});
