import { actAs, addActivity, unique } from './support/arrange.ts';
import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const WIDE_LOGO = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="200"/>',
);

test('an editor adds a question, and a visitor finds it without typing its accents', async ({
  open,
}) => {
  const [editor, visitor, word] = [
    await open({ role: 'CommunicationAdmin' }),
    await open({ language: 'ro' }),
    unique(),
  ];
  await editor.goto('/dashboard/faq');
  await editor.getByRole('button', { name: 'Add a question' }).first().click();
  for (const [name, text] of [
    ['Question in English', 'Where?'],
    ['Question in Romanian', `Ședința ${word}?`],
    ['Answer in English', 'Here'],
    ['Answer in Romanian', 'Chiar aici'],
  ])
    await editor.getByRole('textbox', { name }).fill(text);
  await editor.getByRole('button', { name: 'Save' }).click();
  await expect(editor.getByRole('dialog')).toBeHidden();

  await visitor.goto(`/faq?pattern=sedinta+${word}`);
  await visitor.getByRole('button', { name: word }).click();
  await expect(visitor.getByText('Chiar aici')).toBeVisible();
});

test('a visitor’s message reaches the inbox of the staff', async ({ open }) => {
  const [editor, visitor, word] = [
    await open({ role: 'CommunicationAdmin' }),
    await open(),
    unique(),
  ];
  await visitor.goto('/contact');
  for (const [name, text] of [
    ['Your name', 'Eve'],
    ['Your e-mail', `${word}@demo.example`],
    ['Subject', word],
    ['Message', 'Hello'],
  ])
    await visitor.getByRole('textbox', { name }).fill(text);
  await visitor.getByRole('button', { name: 'Send' }).click();
  await expect(visitor.getByRole('heading', { name: 'Thank you' })).toBeVisible();

  await editor.goto('/dashboard/contactMessages');
  const row = editor.getByRole('listitem').filter({ hasText: word });
  await row.getByRole('button', { name: 'Mark as handled' }).click();
  await expect(row).toBeHidden();
});

test('the map names a partner on hover and on focus', async ({ open }) => {
  const page = await open();
  await page.goto('/partners');
  await page.getByRole('img', { name: 'Elbwiesen' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Elbwiesen Universität · Dresden, Germany');
  await page.mouse.move(0, 0);
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.getByRole('link', { name: 'Heron Bay' }).focus();
  await expect(page.getByRole('tooltip')).toHaveText('Heron Bay University · Galway, Ireland');
});

test('an Admin changes the colour and logo, edits the guide and publishes an article', async ({
  open,
}) => {
  const [page, word] = [await open({ role: 'Admin' }), unique()];
  const save = page.getByRole('button', { name: 'Save', exact: true });
  await page.goto('/dashboard/settings');
  await page.getByRole('textbox', { name: 'Main colour' }).fill('#0a5c36');
  await save.click();
  await expect(page.getByRole('link', { name: 'Profile', exact: true })).toHaveCSS(
    'color',
    'rgb(10, 92, 54)',
  );
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.getByRole('link', { name: 'Profile', exact: true })).toHaveCSS(
    'color',
    'rgb(169, 197, 184)',
  );
  await page.emulateMedia({ colorScheme: 'light' });

  await page
    .getByRole('group', { name: 'Logo' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'wide.svg', mimeType: 'image/svg+xml', buffer: WIDE_LOGO });
  await expect(button(page, 'Remove')).toBeVisible();
  await save.click();
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /\/files\/fil_/);
  await expect(page.getByRole('banner').locator('img').first()).toHaveCSS('width', '192px');
  const usual = page.viewportSize();
  for (const width of [360, 900, usual.width]) {
    await page.setViewportSize({ ...usual, width });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await button(page, 'Remove').click();
  await save.click();
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', '/icon.svg');

  // A visitor is given the colour with the page, and has the hero.
  const visitor = await open();
  await visitor.goto('/');
  const hero = visitor
    .getByRole('main')
    .locator('> div')
    .filter({ has: visitor.locator('h1') });
  await expect(hero).toHaveCSS('background-image', /rgb\(7, 64, 37\)/);

  await page.goto('/guide');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Text in English' }).fill(word);
  await save.click();
  await expect(page.getByRole('main')).toContainText(word);

  await page.goto('/dashboard/articles');
  await page.getByRole('button', { name: 'Write an article' }).click();
  for (const name of [
    'Title in English',
    'Title in Romanian',
    'Text in English',
    'Text in Romanian',
  ])
    await page.getByRole('textbox', { name }).fill(word);
  await page.getByRole('checkbox', { name: 'Published' }).check();
  await save.click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await visitor.goto('/');
  await visitor.getByRole('link', { name: word }).click();
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(word);
});

test('a partner’s page lists its activities, a page at a time, and its communities', async ({
  open,
  request,
}) => {
  const { viewer } = await (
    await actAs(request, { role: 'ActivityCoordinator' })
  ).ask('{ viewer { institution { name } } }');
  for (let count = 0; count < 9; count += 1) await addActivity(request);
  const page = await open();
  await page.goto('/partners');
  await page.getByRole('link', { name: viewer.institution.name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(viewer.institution.name);
  const activities = page.getByRole('region', { name: 'Activities' });
  await expect(activities.getByRole('listitem').getByRole('heading')).toHaveCount(8);
  await button(activities, 'Show more').click();
  await expect(activities.getByRole('listitem').getByRole('heading').nth(8)).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'Communities' }).getByRole('link').first(),
  ).toBeVisible();
});
