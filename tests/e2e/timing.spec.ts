import { HOUR, MINUTE } from '#domain/platform/time.ts';
import { actAs, addActivity, signUp, unique } from './support/arrange.ts';
import { answered, callsOf, holdAnswer, intercept, recordCalls } from './support/calls.ts';
import { button, heading, link, row, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { visit } from './support/router.ts';

const LIST = 'CommunitiesPageQuery';

const listLink = (page) => link(page.getByRole('banner'), 'Communities');
const title = (page) => page.getByRole('heading', { level: 1 });

/** Opens a page whose time passes only when the test says so. */
async function openStopped(open, options, address = '/terms') {
  const page = await open(options);
  await page.clock.install();
  await recordCalls(page);
  await page.goto(address);
  await expect(title(page)).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  return page;
}

/** Expects something to go exactly when that much more time has passed. */
async function expectGoneAfter(page, locator, time) {
  await page.clock.runFor(time - 1);
  await expect(locator).toBeVisible();
  await page.clock.runFor(1);
  await expect(locator).toBeHidden();
}

test('a link preloads after 50 ms, and what it loaded is fresh for 30 seconds', async ({
  open,
}) => {
  const page = await openStopped(open);
  const code = page.waitForRequest(/CommunitiesPage-.*\.js/);
  await listLink(page).hover();
  await page.clock.runFor(49);
  expect(await callsOf(page, LIST)).toHaveLength(0);
  await page.clock.runFor(1);
  await Promise.all([code, answered(page, LIST, 1)]);

  await visit(page, '/communities');
  await visit(page, '/terms');
  await page.clock.runFor(29_999);
  await visit(page, '/communities');
  expect(await callsOf(page, LIST)).toHaveLength(1);
  await visit(page, '/terms');
  await page.clock.runFor(1);
  await visit(page, '/communities');
  expect(await callsOf(page, LIST)).toHaveLength(2);
});

test('a page comes from the cache for 5 minutes, and is then brought up to date', async ({
  open,
  request,
}) => {
  const { title: name } = await addActivity(request);
  const address = `/activities?titlePattern=${name}`;
  const page = await openStopped(open, {}, address);
  await addActivity(request, { title: `${name} again` });
  await visit(page, '/terms');

  await page.clock.runFor(5 * MINUTE - 1);
  const refresh = await holdAnswer(page, 'FinderPageQuery');
  await visit(page, address);
  await expect(heading(page, '1 result')).toBeVisible();
  refresh.release();
  await expect(heading(page, '2 results')).toBeVisible();

  await visit(page, '/terms');
  await page.clock.runFor(5 * MINUTE);
  const load = await holdAnswer(page, 'FinderPageQuery');
  const visiting = visit(page, address);
  await load.held;
  await page.clock.runFor(1_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(title(page)).toHaveText('Terms of use');
  load.release();
  await visiting;
});

test('a form waits for fresh data, where a list would show what it has', async ({
  open,
  request,
}) => {
  const draft = await addActivity(request, { isDraft: true });
  const address = `/dashboard/activities/${draft.id}/edit`;
  const page = await openStopped(open, { role: 'ActivityCoordinator' }, address);
  await visit(page, '/terms');
  await page.clock.runFor(MINUTE);
  const load = await holdAnswer(page, 'ActivityEditPageQuery');
  const visiting = visit(page, address);
  await load.held;
  await page.clock.runFor(1_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  load.release();
  await visiting;
  await expect(title(page)).toHaveText('Edit');
});

test('neither a cached list nor a late answer hides the user’s own change', async ({
  open,
  request,
}) => {
  const person = await signUp(request, 'Ana');
  const { communities } = await (
    await actAs(request, person)
  ).ask('{ communities(filter: { namePattern: "Open Science" }) { nodes { id name } } }');
  const [{ id, name }] = communities.nodes;
  const page = await open(person);
  await page.goto('/communities?myCommunitiesOnly=true');
  await expect(title(page)).toBeVisible();
  await expect(link(page, name)).toBeHidden();
  await visit(page, `/community/${id}`);

  // The whole list has more pages than one.
  const search = `/communities?namePattern=${encodeURIComponent(name)}`;
  await listLink(page).evaluate((element, href) => (element.href = href), search);
  const preload = await holdAnswer(page, LIST);
  await listLink(page).hover();
  await preload.held;
  await button(page, 'Join the community').click();
  await page.getByRole('dialog').getByRole('checkbox').check();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  preload.release();

  await visit(page, search);
  await expect(row(page, name)).toContainText('You are a member');
  await visit(page, '/communities?myCommunitiesOnly=true');
  await expect(link(page, name)).toBeVisible();
});

test('a slow page shows progress after 1000 ms, for at least 500 ms', async ({ open }) => {
  const page = await openStopped(open);
  const progress = page.getByRole('progressbar', { name: 'Loading' });
  const { held, release } = await holdAnswer(page, LIST);
  const visiting = visit(page, '/communities');
  await held;
  await page.clock.runFor(999);
  await expect(progress).toBeHidden();
  await page.clock.runFor(1);
  await expect(progress).toBeVisible();
  release();
  await visiting;
  await expectGoneAfter(page, progress, 500);
});

test('a failed query is tried again after 1, 2 and 4 seconds, and then by Try Again', async ({
  open,
}) => {
  const page = await openStopped(open);
  await intercept(page, LIST, (route) => route.abort(), { times: 4 });
  const visiting = visit(page, '/communities');
  for (const tries of [1, 2, 3]) {
    await answered(page, LIST, tries);
    await page.clock.runFor(1_000 * 2 ** (tries - 1));
  }
  await visiting;
  const times = (await callsOf(page, LIST)).map(({ at }) => at);
  expect(times.map((at) => at - times[0])).toEqual([0, 1_000, 3_000, 7_000]);

  await expect(page.getByRole('main')).toContainText('The service cannot be reached right now.');
  await expect(button(page, 'Go Back')).toBeVisible();
  await button(page, 'Try Again').click();
  await expect(title(page)).toHaveText('Communities');
});

test('the global message lasts 3000 ms', async ({ open }) => {
  const page = await openStopped(open, { role: 'Student' });
  await page.getByRole('button', { name: /^Account:/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  const message = page.locator('[aria-live]').getByText('You are signed out.');
  await expect(message).toBeVisible();
  await expectGoneAfter(page, message, 3_000);
});

test('a toast is announced for 1 s and lasts 5, and F8, Close and a swipe work on it', async ({
  open,
}) => {
  const page = await open();
  await page.clock.install();
  // Resending is limited for each address.
  await page.goto(`/confirm-account?email=${unique()}@people.example`);
  const text = 'If that address awaits confirmation, a new link is on its way.';
  const shown = toast(page, text);
  const raise = async () => {
    await button(page, 'Send a new link').click();
    await expect(shown).toBeVisible();
  };
  const swipe = async (distance) => {
    const { x, y } = await shown.boundingBox();
    await page.mouse.move(x + 8, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + 8 + distance, y + 8, { steps: 4 });
    await page.mouse.up();
  };

  // React needs a running clock to show code that has just arrived.
  await raise();
  await link(page.getByRole('banner'), 'Sign in').focus();
  await page.keyboard.press('F8');
  await expect(
    page.getByRole('region', { name: 'Notifications (F8)' }).locator('ol'),
  ).toBeFocused();
  await expect(shown).toHaveCSS('border-color', 'rgb(27, 110, 60)');
  await expect(shown).toContainText('Done');
  await button(shown, 'Close').click();
  await expect(shown).toBeHidden();
  await expect(link(page.getByRole('banner'), 'Sign in')).toBeFocused();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await raise();
  const announcement = page.getByRole('status').filter({ hasText: text });
  await page.clock.runFor(100);
  await expect(announcement).toBeAttached();
  await page.clock.runFor(900);
  await expect(announcement).not.toBeAttached();
  await expectGoneAfter(page, shown, 4_000);

  await raise();
  await swipe(48);
  await expect(shown).toBeVisible();
  await swipe(52);
  await expect(shown).toBeHidden();
});

test('the banner comes back only when more than 24 hours have passed', async ({ open }) => {
  const page = await open();
  const banner = page.getByRole('region', { name: 'Welcome' });
  const start = Date.now();
  const loadAfter = async (time) => {
    await page.clock.setFixedTime(start + time);
    await page.goto('/terms');
    await expect(title(page)).toBeVisible();
  };
  await loadAfter(0);
  await expect(banner).toContainText(/under construction.*support@demo.example.*support centre/);
  await button(banner, 'Dismiss this notice').click();
  await visit(page, '/guide');
  await expect(banner).toBeHidden();

  for (const [time, isShown] of [
    [24 * HOUR, false],
    [24 * HOUR + 1, true],
    [25 * HOUR, false],
  ]) {
    await loadAfter(time);
    await expect(banner).toBeVisible({ visible: isShown });
  }
});

test('an expired token is refreshed once for all calls, and a refused refresh leads to sign-in', async ({
  open,
}) => {
  const page = await open({ role: 'Student' });
  const stored = () => page.evaluate(() => [localStorage.token, localStorage.refreshToken]);
  const expire = (more) =>
    page.evaluate((values) => {
      const [header, payload, signature] = localStorage.token.split('.');
      const claims = JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')));
      const token = [header, btoa(JSON.stringify({ ...claims, exp: claims.iat })), signature];
      Object.assign(localStorage, { token: token.join('.'), ...values });
    }, more);
  await recordCalls(page);
  await page.goto('/myActivities');
  const [, first] = await stored();

  await expire();
  await page.reload();
  await expect(title(page)).toHaveText('My activities');
  expect(await callsOf(page, 'refreshMutation')).toHaveLength(1);
  expect(await callsOf(page, 'MyActivitiesPageQuery')).toHaveLength(1);
  expect((await stored())[1]).not.toBe(first);

  await expire({ refreshToken: 'withdrawn' });
  await link(page, 'Digital wallet').click();
  await expect(page).toHaveURL(/\/login\?redirect=/);
  expect(await stored()).toEqual([undefined, undefined]);
});
