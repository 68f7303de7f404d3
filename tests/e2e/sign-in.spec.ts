import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { signUp } from './support/arrange.ts';
import { loseAnswer } from './support/calls.ts';
import { button, field, fill, heading, row, toast } from './support/controls.ts';
import {
  accountMenu,
  codeFor,
  dialog,
  giveAuthenticator,
  keepRecoveryCodes,
  signIn,
  signOut,
} from './support/factors.ts';
import { expect, test } from './support/fixtures.ts';

test('a passkey is added despite a lost answer, signs in, and its owner ends another sign-in', async ({
  open,
  request,
  baseURL,
}) => {
  const person = await signUp(request, 'Petra');
  // A browser takes no IP address as a passkey's site.
  const origin = baseURL.replace('127.0.0.1', 'localhost');
  const page = await open();
  await giveAuthenticator(page);
  await page.goto('/login');
  await button(page, 'Use a passkey').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Passkeys' })).toContainText(origin);

  await page.goto(`${origin}/profile?tab=security`);
  await signIn(page, person);
  await button(page, 'Add a passkey').click();
  await fill(page, { Name: 'Work laptop', 'Current password': DEMO_PASSWORD });
  await loseAnswer(page, 'AddPasskeyDialogAddMutation');
  await button(page, 'Continue').click();
  await expect(dialog(page).getByRole('alert')).toContainText('cannot be reached');
  await button(page, 'Continue').click();
  const [recoveryCode] = await keepRecoveryCodes(page);
  await expect(row(page, 'Work laptop')).toHaveCount(1);

  await signOut(page);
  await signIn(page, person);
  await expect(field(page, 'Code')).toBeFocused();
  await button(page, 'Use a passkey').click();
  await expect(accountMenu(page)).toBeVisible();

  const phone = await open();
  await phone.goto('/profile?tab=security');
  await signIn(phone, person);
  await field(phone, 'Code').fill(recoveryCode);
  await button(phone, 'Sign in').click();
  await expect(row(phone, 'Recovery codes')).toContainText('Unused: 9');

  await page.goto(`${origin}/profile?tab=security`);
  await expect(row(page, 'This browser')).toContainText('By passkey');
  await button(row(page, 'By password'), 'End').click();
  await expect(row(page, 'By password')).toBeHidden();
  await phone.reload();
  await expect(heading(phone, 'Sign in')).toBeVisible();
});

test('an authenticator app is set up, asked for after the password, and takes no code twice', async ({
  open,
  request,
}) => {
  const person = await signUp(request, 'Toma');
  const page = await open(person);
  await page.goto('/profile?tab=security');
  await button(page, 'Set up an authenticator app').click();
  await fill(page, { 'Current password': DEMO_PASSWORD });
  await button(page, 'Continue').click();
  const key = await field(page, 'Key').inputValue();
  await field(page, 'Code').fill('12');
  await button(page, 'Switch it on').click();
  await expect(field(page, 'Code')).toHaveAccessibleDescription(/not the code for this key/);
  const first = codeFor(key);
  await field(page, 'Code').fill(first);
  await loseAnswer(page, 'AddAuthenticatorDialogAddMutation');
  await button(page, 'Switch it on').click();
  await expect(dialog(page).getByRole('alert')).toContainText('cannot be reached');
  await field(page, 'Code').fill(codeFor(key, 'now + 30 seconds'));
  await button(page, 'Switch it on').click();
  await keepRecoveryCodes(page);
  await expect(row(page, 'Recovery codes')).toContainText('10');

  await signOut(page);
  await signIn(page, person);
  await field(page, 'Code').fill(first);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Code')).toHaveAccessibleDescription(/wrong or has been used/);
  await field(page, 'Code').fill(codeFor(key, 'now + 30 seconds'));
  await page.keyboard.press('Enter');
  await expect(accountMenu(page)).toBeVisible();
});

test('a common password gets a warning, and is still taken', async ({ open }) => {
  const page = await open();
  await page.goto('/login?form=register');
  const warning = page.getByRole('alert').filter({ hasText: 'first passwords' });
  await fill(page, {
    'First name': 'Ana',
    'E-mail': `common${Date.now()}@people.example`,
    Password: 'Password1',
  });
  await expect(warning).toBeVisible();
  await fill(page, { Password: 'Password1 is not all of it' });
  await expect(warning).toBeHidden();
  await fill(page, { Password: 'Password1' });
  await button(page, 'Create my account').click();
  await expect(page.getByRole('alert').filter({ hasText: '@people.example' })).toBeVisible();
});

test('a sign-in that has shown no factor is asked for one, and the command then goes on', async ({
  open,
  baseURL,
}) => {
  const page = await open();
  await giveAuthenticator(page);
  const elsewhere = `${baseURL.replace('127.0.0.1', 'localhost')}/profile?tab=security`;
  async function signInAtUniversity() {
    await page.goto('/login');
    await page.evaluate(() => localStorage.clear());
    await page.goto('/login');
    await page.getByRole('combobox', { name: 'Your university' }).selectOption({ index: 9 });
    await button(page, 'Continue to my university').click();
    await page.getByRole('button', { name: 'Radu Demo' }).click();
    await expect(accountMenu(page)).toBeVisible();
    // The provider answers at the demo's own address, where passkeys do not work.
    const tokens = await page.evaluate(() =>
      ['refreshToken', 'token'].map((name) => [name, localStorage[name]]),
    );
    await page.goto(elsewhere);
    await page.evaluate(
      (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
      tokens,
    );
    await page.goto(elsewhere);
  }
  await signInAtUniversity();
  await button(page, 'Add a passkey').click();
  await fill(page, { Name: 'Phone' });
  await button(page, 'Continue').click();
  await keepRecoveryCodes(page);

  await signInAtUniversity();
  async function remove() {
    await button(row(page, 'Phone'), 'Remove').click();
    await button(dialog(page), 'Remove').click();
    await expect(heading(page, 'Show that it is you')).toBeVisible();
  }
  await remove();
  await button(dialog(page), 'Cancel').click();
  await expect(toast(page, 'Show your second factor again to do this.')).toBeVisible();
  await remove();
  await button(dialog(page), 'Use a passkey').click();
  await expect(toast(page, 'The factor was removed.')).toBeVisible();
});
