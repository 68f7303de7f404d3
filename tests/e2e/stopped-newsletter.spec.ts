import { rmSync } from 'node:fs';
import { runCampus } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { button, fill, row, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test.use({
  // A site of its own with no mail server, because the demo's sending could finish before the click.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async baseURL({}, use) {
    const [[PORT, API_PORT], DATA_DIR] = [await freePorts(2), temporaryDirectory()];
    const backup = 'tests/releases/0.1.0/backup.tgz';
    expect(await runCampus(['restore', backup], { DATA_DIR }).ended).toMatchObject({ status: 0 });
    const PUBLIC_URL = `http://127.0.0.1:${PORT}`;
    const settings = { PORT, API_PORT, DATA_DIR, PUBLIC_URL, API_TIMEOUT_MS: '600000' };
    const server = runCampus(['serve'], settings);
    await server.started();
    await use(PUBLIC_URL);
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  },
});

test('a newsletter that is being sent is stopped', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  const confirm = (name) => button(page.getByRole('dialog'), name).click();
  await page.goto('/dashboard/sendNewsletter');
  await fill(page, {
    'Subject in English': 'Too soon',
    'Subject in Romanian': 'Prea devreme',
    'Text in English': 'Hi',
    'Text in Romanian': 'Salut',
  });
  await button(page, 'Send the newsletter').click();
  await confirm('Send the newsletter');
  await button(row(page, 'Too soon'), 'Stop sending').click();
  await confirm('Stop sending');
  await expect(toast(page, 'The sending is stopped.')).toBeVisible();
  await expect(row(page, 'Too soon')).toContainText(/0 of [1-9]\d* sent.*stopped \d/);
  await expect(button(row(page, 'Too soon'), 'Stop sending')).toHaveCount(0);
});
