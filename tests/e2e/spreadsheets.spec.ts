import { button, choose, field, link, row, fromMenu } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

const pick = async (dialog, name, content) => {
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  await expect(dialog).toContainText(name);
};

test('a coordinator fixes a catalogue from its preview, and imports it', async ({ open }) => {
  const title = `Imported ${Date.now()}`;
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto(`/dashboard/activities?titlePattern=${title}`);
  await button(page, 'Import a catalogue').click();
  const dialog = page.getByRole('dialog');
  await choose(page, 'Community', 'Global community');

  await pick(dialog, 'empty.csv', '');
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('alert')).toContainText('This file is empty.');

  await pick(dialog, 'coloured.csv', `Title\n\x1b[31m${title}\n`);
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('row').nth(1)).toContainText('invisible control character');

  await pick(dialog, 'bad.csv', `Title;First day\n${title};04/15/2030\n`);
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('row').nth(1)).toContainText(
    /2First day“04\/15\/2030” is not a date/,
  );

  await pick(dialog, 'good.csv', `Title;First day\n${title};15/04/2030\n`);
  await button(dialog, 'Check the file').click();
  await expect(dialog).toContainText('Ready to import. New: 1.');
  await button(dialog, 'Import').click();
  await expect(row(page, title)).toContainText('Draft');

  await button(page, 'Import a catalogue').click();
  await choose(page, 'Community', 'Global community');
  await pick(dialog, 'more.csv', `Title;First day;Last day\n${title};15/04/2030;16/04/2030\n`);
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('row').last()).toContainText('Last day–16/04/2030');
});

test('a file that is not UTF-8 shows its words under each code page, and is read in the chosen one', async ({
  open,
}) => {
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto('/dashboard/activities');
  await button(page, 'Import a catalogue').click();
  const dialog = page.getByRole('dialog');
  await choose(page, 'Community', 'Global community');
  await pick(dialog, 'western.csv', Buffer.from('Title\nFeast of São João\n', 'latin1'));
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('alert')).toContainText('This file is not UTF-8.');
  await expect(dialog.getByRole('radio', { name: /^Săo, Joăo Central/ })).toBeVisible();
  await dialog.getByRole('radio', { name: /^São, João Western/ }).check();
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('row').nth(1)).toContainText('Feast of São João');

  await pick(dialog, 'unicode.csv', 'Title\nSărbătoare\n');
  await button(dialog, 'Check the file').click();
  await expect(dialog.getByRole('row').nth(1)).toContainText('Sărbătoare');
});

test('a coordinator downloads the applicants, and the same list is taken back', async ({
  open,
}) => {
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto('/dashboard/applicants?applicantStatuses=AssertionCreated');
  const list = await downloadBy(page, button(page, 'Download as XLSX'));
  await button(page, 'Import attendance').click();
  await pick(page.getByRole('dialog'), 'applicants.xlsx', list);
  await button(page, 'Check the file').click();
  await expect(page.getByRole('dialog')).toContainText(/New: 0\. Changed: 0\. Unchanged: [1-9]/);
});

test('a student takes an activity, and then all of theirs, into a calendar', async ({
  open,
  request,
}) => {
  const page = await open({ role: 'Student' });
  await page.goto('/myActivities');
  await button(page, 'Follow in a calendar').click();
  await button(page, 'Create my address').click();
  const feed = await request.get(await field(page, 'Calendar address').inputValue());
  expect(await feed.text()).toContain('BEGIN:VEVENT');

  await page.goto('/activities?titlePattern=Romanian+for+Beginners');
  await link(page, 'Romanian for Beginners').click();
  expect((await downloadBy(page, link(page, 'Add to calendar'))).toString()).toContain(
    'SUMMARY:Romanian for Beginners',
  );
});

test('a visitor follows a community in their calendar', async ({ open, request }) => {
  const page = await open();
  await page.goto('/communities?namePattern=Blue+Seas');
  await link(page, 'Blue Seas').click();
  await fromMenu(page, 'Follow in a calendar');
  const feed = await request.get(await field(page, 'Calendar address').inputValue());
  expect(await feed.text()).toContain('X-WR-CALNAME:Blue Seas');
});
