import { addActivity, inDays, signUp, unique } from './support/arrange.ts';
import { button, field, heading, link, row, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('on a phone, a student finds a call that has not opened, saves it and their search, and asks about it', async ({
  open,
  request,
}) => {
  const word = unique();
  const activity = await addActivity(request, {
    title: `Glaciology ${word}`,
    languages: ['German'],
    offerStartDate: inDays(5),
  });
  const page = await open({
    ...(await signUp(request, 'Ioana')),
    viewport: { width: 360, height: 740 },
  });
  await page.goto('/activities?languages=French');
  await field(page, 'Search activities').fill(`glacoilogy ${word}`);
  await expect(page.getByText(`These results are for “glaciology ${word}”.`)).toBeVisible();
  await button(page, 'Drop “Language” (1)').click();
  await expect(link(page, activity.title).locator('mark').first()).toHaveText('Glaciology');
  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'Language' }).click();
  await page.getByRole('option', { name: 'German 1' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Show 1 result').click();

  await button(page, 'Save this search').click();
  await field(page, 'Name of the search').fill('Ice');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(toast(page, 'The search is under Saved.')).toBeVisible();
  await link(page, activity.title).click();
  await button(page, 'Save').click();
  await expect(button(page, 'Remove from saved')).toBeVisible();
  await button(page, 'Ask the organisers').click();
  await field(page, 'Your question').fill('Do I need <crampons>?');
  await button(page, 'Send').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const organiser = await open({ role: 'ActivityCoordinator' });
  await organiser.goto('/dashboard');
  await organiser.getByRole('link', { name: 'Questions to answer' }).click();
  await button(row(organiser, activity.title), 'Answer').click();
  await field(organiser, 'Your answer').fill('We lend them.');
  await button(organiser, 'Send').click();
  await expect(row(organiser, activity.title)).toBeHidden();

  await page.goto('/notifications');
  await page.getByRole('link', { name: 'The organisers answered your question' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Do I need <crampons>\?.*We lend them\./);
  await page.goto('/');
  await expect(heading(page, 'Hello, Ioana')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Saved deadlines' })).toContainText(
    `${activity.title}Opens on`,
  );

  await page.goto('/saved');
  for (const tab of await page
    .getByRole('navigation', { name: 'Personal area' })
    .getByRole('link')
    .all()) {
    const { width, height } = await tab.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await link(page, 'Ice').click();
  await expect(field(page, 'Search activities')).toHaveValue(`glacoilogy ${word}`);
  await expect(button(page, 'Remove the filter Language: German')).toBeVisible();
  await button(page, 'By month').click();
  if (inDays(20).slice(0, 7) !== inDays(0).slice(0, 7)) await button(page, 'Next month').click();
  await expect(row(page, activity.title).locator('time')).toHaveAttribute('datetime', inDays(20));
});

test('a released address with titlePattern still filters, and shows as a chip', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/activities?titlePattern=oceanography');
  await expect(heading(page, '1 result')).toBeVisible();
  await button(page, 'Remove the filter Title: oceanography').click();
  await expect(heading(page, '1 result')).toBeHidden();
});

test('a chosen colour scheme overrides the system’s, in every tab and after a reload', async ({
  open,
}) => {
  const page = await open({ colorScheme: 'dark' });
  const [DARK, LIGHT] = ['rgb(14, 17, 34)', 'rgb(246, 247, 251)'];
  const shows = (tab, colour) => expect(tab.locator('body')).toHaveCSS('background-color', colour);
  const other = await page.context().newPage();
  for (const tab of [other, page]) await tab.goto('/terms');
  await shows(page, DARK);
  await button(page, 'Light').click();
  await shows(other, LIGHT);
  await page.reload();
  await shows(page, LIGHT);
  await button(page, 'System').click();
  await shows(page, DARK);
  await page.emulateMedia({ colorScheme: 'light' });
  await shows(page, LIGHT);
});
