// The specification's messages, word for word. Those of files, highlights and handing an activity
// over are in their features' tests.
import { signUp } from './support/arrange.ts';
import { intercept } from './support/calls.ts';
import { button, choose, field, fill, link, row, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('each password rule has its message, on its field', async ({ open }) => {
  const page = await open();
  await page.goto('/reset-password?token=unused');
  const [password, repeated] = ['New password', 'Repeat the new password'];
  for (const [typed, again, label, message] of [
    ['Short-1', 'Short-1', password, 'Password must be at least 8 characters'],
    ['lower-123', 'lower-123', password, 'Password must contain at least one uppercase letter'],
    ['UPPER-123', 'UPPER-123', password, 'Password must contain at least one lowercase letter'],
    ['No-digits', 'No-digits', password, 'Password must contain at least one number'],
    ['Right-123', 'Wrong-123', repeated, "Passwords don't match"],
  ]) {
    await fill(page, { [password]: typed, [repeated]: again });
    await button(page, 'Save the password').click();
    await expect(field(page, label)).toHaveAccessibleDescription(message);
    await expect(field(page, label)).toBeFocused();
  }
});

test('the generic messages name their field, and the first error takes the focus', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/contact');
  await fill(page, { 'Your name': 'n'.repeat(101), Subject: 'ab' });
  await button(page, 'Send').click();
  for (const [label, message] of Object.entries({
    'Your name': 'Your name should have a maximum of 100 characters',
    Subject: 'Subject should have 3 characters or more',
    Message: 'Message is mandatory',
  }))
    await expect(field(page, label)).toHaveAccessibleDescription(message);
  await expect(field(page, 'Your name')).toBeFocused();
});

test('a form keeps what was typed through an unreachable server and a fault', async ({ open }) => {
  const page = await open();
  await page.goto('/contact');
  const typed = {
    'Your name': 'Ana',
    'Your e-mail': 'ana@people.example',
    Subject: 'Hello',
    Message: 'Is anyone there?',
  };
  await fill(page, typed);
  await page.context().setOffline(true);
  await button(page, 'Send').click();
  await expect(page.getByRole('alert')).toHaveText(
    'The service cannot be reached right now. Please try again.',
  );
  await page.context().setOffline(false);

  const json = { errors: [{ message: 'Fault', extensions: { code: 'INTERNAL' } }] };
  await intercept(page, 'ContactPageMutation', (route) => route.fulfill({ status: 500, json }));
  await button(page, 'Send').click();
  await expect(page.getByRole('alert')).toHaveText('An unexpected error occurred.');
  for (const [label, value] of Object.entries(typed))
    await expect(field(page, label)).toHaveValue(value);
});

test('a failure is told, and the page kept, when even the toaster’s code is out of reach', async ({
  open,
  request,
}) => {
  const page = await open(await signUp(request, 'Ana'));
  await page.goto('/unsubscribe/usr_00000000000000000000000000000000/Newsletter');
  await expect(button(page, 'Unsubscribe')).toBeVisible();
  await page.context().setOffline(true);
  await button(page, 'Unsubscribe').click();
  await expect(page.locator('[aria-live]').getByText('cannot be reached')).toBeVisible();
  await expect(button(page, 'Unsubscribe')).toBeVisible();
});

test('a refused command is a toast with a title and a red outline', async ({ open }) => {
  const page = await open();
  await page.goto('/unsubscribe/usr_00000000000000000000000000000000/Newsletter?token=forged');
  await button(page, 'Unsubscribe').click();
  const refusal = toast(page, 'That did not work');
  await expect(refusal).toContainText('This link has expired or has already been used.');
  await expect(refusal).toHaveCSS('border-color', 'rgb(189, 35, 39)');
});

test('a role is asked for, refused a second time, and taken back', async ({ open, request }) => {
  const page = await open(await signUp(request, 'Ana'));
  await page.goto('/profile?tab=account');
  const dialog = page.getByRole('dialog');
  const ask = async () => {
    await button(page, 'Request a role').click();
    await choose(page, 'Role', 'Offer approver');
    await button(page, 'Send the request').click();
  };
  await ask();
  await expect(toast(page, 'Role added. Waiting for admin approval.')).toBeVisible();
  await ask();
  await expect(dialog).toContainText('Role already exists. Please wait Admin approval.');
  await button(dialog, 'Cancel').click();
  await button(page, 'Leave').click();

  await button(row(page, 'Offer approver'), 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(toast(page, 'Pending role removed.')).toBeVisible();
});

test('a first page that fails shows the details, with Try Again and Home', async ({ open }) => {
  // A visitor's first answer would come with the HTML.
  const page = await open({ role: 'Student' });
  const json = { errors: [{ message: 'No', extensions: { code: 'BAD_REQUEST' } }] };
  await intercept(page, 'FaqPageQuery', (route) =>
    route.fulfill({ status: 400, json, headers: { 'x-request-id': 'r1' } }),
  );
  await page.goto('/faq');
  await expect(page.getByRole('main').getByRole('code')).toHaveText('BAD_REQUEST, request r1');
  await expect(button(page, 'Try Again')).toBeVisible();
  await link(page.getByRole('main'), 'Home').click();
  await expect(page).toHaveURL('/');
});
