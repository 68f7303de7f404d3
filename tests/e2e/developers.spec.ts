import { intercept } from './support/calls.ts';
import { button, choose, field, fill, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('an Admin creates a key, which works until they revoke it', async ({ open, request }) => {
  const name = `Student records ${Date.now()}`;
  const page = await open({ role: 'Admin' });
  await page.goto('/dashboard');
  await link(page, 'Service keys').click();
  await button(page, 'Create a key').click();
  await fill(page, { Name: name });
  await choose(page, 'What it may do', 'Read enrollments');
  // The secret must not depend on a reload.
  await intercept(page, 'ServiceKeysPageQuery', (route) => route.abort());
  await button(page.getByRole('dialog'), 'Create a key').click();

  const headers = { authorization: `Bearer ${await field(page, 'Secret').inputValue()}` };
  const ask = async () =>
    (
      await request.post('/graphql', {
        headers,
        data: { query: '{ enrollments(filter: { scope: All }) { totalCount } }' },
      })
    ).json();
  expect((await ask()).data.enrollments.totalCount).toBeGreaterThan(0);

  await page.unroute('**/graphql');
  await button(page.getByRole('dialog'), 'Close').click();
  await button(row(page, name), 'Revoke').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toContainText(name);
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(row(page, name)).toContainText('Revoked');
  expect((await ask()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
});

test('GraphiQL runs from our own origin, as whoever is signed in', async ({ open, baseURL }) => {
  const page = await open({ role: 'Student' });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/graphiql');
  // The button is there before the editor's code, and does nothing until then.
  await expect(page.getByRole('region', { name: 'Query Editor' })).toContainText('viewer');
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText(
    'Universitatea Luceafărul',
  );
  expect([...origins].filter((origin) => origin !== 'null')).toEqual([baseURL]);
});
