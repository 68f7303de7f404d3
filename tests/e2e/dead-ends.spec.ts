import { PICTURE } from '#tests/support/picture.ts';
import { actAs, addActivity, signUp, unique } from './support/arrange.ts';
import { intercept } from './support/calls.ts';
import { button, field, heading, link, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { visit } from './support/router.ts';

const NO_TEXTS = 'This page could not be loaded';
const tooLarge = (route) =>
  route.fulfill({ status: 413, contentType: 'text/html', body: '<h1>413' });

test('texts that fail to load show no keys, and come with Try again', async ({ open }) => {
  const page = await open();
  await page.route('**/locales/*/common.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('/login');
  await expect(heading(page, NO_TEXTS)).toBeVisible();
  await expect(page.locator('body')).not.toContainText('pages.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(link(page.getByRole('banner'), 'Activities')).toBeVisible();
  await expect(heading(page, NO_TEXTS)).toHaveCount(0);

  await page.route('**/locales/*/content.json', (route) => route.abort());
  await visit(page, '/contact');
  await button(page, 'Try again').click();
  await expect(button(page, 'Try again')).toBeEnabled();
  await expect(page.locator('body')).not.toContainText('contact.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(field(page, 'Your name')).toBeVisible();
});

test('an expired file link is explained to a person, and stays JSON for a program', async ({
  open,
  request,
}) => {
  const address = `/files/fil_${'0'.repeat(32)}?expires=1&signature=old`;
  const page = await open();
  await page.goto('/faq');
  await page.evaluate((to) => location.assign(to), address);
  await expect(heading(page, 'This link no longer works')).toBeVisible();
  await page.getByRole('button', { name: /^Go back$/i }).click();
  await expect(page).toHaveURL('/faq');
  expect((await (await request.get(address)).json()).errorMessage.code).toBe('NOT_FOUND');
});

test('a proxy’s 413 is named, for a form and for an upload', async ({ open }) => {
  const page = await open({ role: 'Student' });
  await page.goto('/profile');
  const refusals = page.getByText('larger than the site’s web server accepts');
  await page.route('**/files?*', tooLarge);
  const picture = { name: 'Me.svg', mimeType: 'image/svg+xml', buffer: PICTURE };
  await page.locator('input[type=file]').first().setInputFiles(picture);
  await expect(refusals).toHaveCount(1);
  await intercept(page, 'ProfileFormMutation', tooLarge);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').filter({ has: refusals }).last()).toBeVisible();
  await expect(refusals).toHaveCount(2);
});

test('a network cut on the way back from a university is not called expired', async ({ open }) => {
  const page = await open();
  await intercept(page, 'RedirectPageLoginMutation', (route) => route.abort(), { times: 1 });
  await page.goto('/redirect?token=t');
  await expect(page.getByRole('main')).toContainText('cannot be reached');
  await page.getByRole('button', { name: /^Try again$/i }).click();
  await expect(page).toHaveURL(/failure=expired/);
});

test('submitting an empty form marks every required field', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  for (const kind of ['activities', 'communities']) {
    await page.goto(`/dashboard/${kind}/create`);
    await button(page, 'Submit for approval').click();
    const required = page.locator('form label.Mui-required');
    await expect(required.and(page.locator('.Mui-error')).first()).toBeVisible();
    const unmarked = await required.evaluateAll((labels) =>
      labels
        .filter((label) => !label.matches('.Mui-error, .MuiFormLabel-filled'))
        .map((label) => label.textContent),
    );
    expect(unmarked).toEqual([]);
    expect(await page.locator('form [aria-invalid=true]').count()).toBeGreaterThan(3);
    await expect(
      page.locator('[contenteditable][aria-required=true][aria-invalid=false]'),
    ).toHaveCount(0);
  }
});

test('a LocalAdmin is offered only the roles that they can grant, and invites again', async ({
  open,
  request,
}) => {
  const local = await actAs(request, { role: 'LocalAdmin' });
  const { viewer } = await local.ask('{ viewer { institution { domain } } }');
  const email = `${unique()}@${viewer.institution.domain}`;
  const { user } = await local('userInvite', { name: 'Ina', surname: 'Pop', email }, 'user { id }');
  async function offered(role, address, opens) {
    const page = await open({ role });
    await page.goto(address);
    await button(page, opens).click();
    await page.getByRole('dialog').getByRole('combobox', { name: /^Role/ }).click();
    await expect(page.getByRole('option', { name: 'Student' })).toBeVisible();
    return page.getByRole('option', { name: /admin|global/i }).count();
  }
  const profile = `/dashboard/profile/${user.id}`;
  expect(await offered('LocalAdmin', '/dashboard/users', 'Invite a user')).toBe(0);
  expect(await offered('LocalAdmin', profile, 'Grant a role')).toBe(0);
  expect(await offered('Admin', profile, 'Grant a role')).toBe(5);

  const page = await open({ role: 'LocalAdmin' });
  await page.goto(profile);
  await button(page, 'Send the invitation again').click();
  await expect(toast(page, 'The invitation is on its way.')).toBeVisible();
  const mails = async () => (await request.get('/mailbox.json', { params: { to: email } })).json();
  await expect.poll(mails).toHaveLength(2);
});

test('namesakes are told apart in a handover by the code on their profiles', async ({
  open,
  request,
}) => {
  const surname = unique();
  const [, meant] = [await signUp(request, 'Ana', surname), await signUp(request, 'Ana', surname)];
  const { viewer } = await (await actAs(request, meant)).ask('{ viewer { id } }');
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto(`/profile/${viewer.id}`);
  const code = await page.getByText(/^#\w{6}$/).innerText();

  await page.goto(`/dashboard/activities/${(await addActivity(request)).id}/view`);
  await button(page, 'Change the coordinator').click();
  await page.getByRole('dialog').getByRole('combobox').fill(surname);
  await expect(page.getByRole('option')).toHaveCount(2);
  await expect(page.getByRole('option', { name: code })).toHaveCount(1);
  await expect(page.getByRole('listbox')).not.toContainText('@');
});
