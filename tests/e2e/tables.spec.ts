import { choose } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const names = (page) => page.getByRole('rowheader').getByRole('link');

test('a table sorts by its columns, changes its page size, and is read row by row across pages', async ({
  open,
}) => {
  const page = await open({ role: 'Admin' });
  await page.goto('/dashboard/assertions');
  const badge = page.getByRole('columnheader', { name: 'Badge' });
  await badge.getByRole('button').click();
  await expect(badge).toHaveAttribute('aria-sort', 'ascending');
  await badge.getByRole('button').click();
  await expect(badge).toHaveAttribute('aria-sort', 'descending');
  await choose(page, 'Rows per page', '25');
  await expect(names(page)).toHaveCount(25);

  await page.goto('/dashboard/assertions?sortDirection=Ascending&pageSize=4');
  await expect(names(page)).toHaveCount(4);
  const holders = await names(page).allTextContents();
  await page.goto('/dashboard/assertions?sortDirection=Ascending&pageSize=2');
  await page
    .getByRole('button', { name: /^Details of / })
    .first()
    .click();
  const panel = page.getByRole('dialog');
  for (const [key, position] of [
    ['ArrowUp', 1],
    ['ArrowDown', 2],
    ['j', 3],
    ['ArrowDown', 4],
    ['k', 3],
    ['ArrowUp', 2],
  ]) {
    await page.keyboard.press(key);
    await expect(panel.getByText(new RegExp(`^${position} of `))).toBeVisible();
    await expect(panel.getByRole('heading')).toHaveText(holders[position - 1]);
  }
  await page.keyboard.press('Escape');
  await expect(panel).toBeHidden();
});

test('on a phone, rows are cards that keep their labels and their sorting', async ({ open }) => {
  const page = await open({ role: 'Admin', viewport: { width: 360, height: 640 } });
  await page.goto('/dashboard/users');
  const cell = page.getByRole('row').nth(1).getByRole('cell').first();
  expect(await cell.evaluate((element) => getComputedStyle(element, '::before').content)).toBe(
    '"E-mail"',
  );
  await page.getByRole('columnheader', { name: 'Name' }).getByRole('button').click();
  await expect(page).toHaveURL(/sortDirection=Descending/);
});
