import { button, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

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
