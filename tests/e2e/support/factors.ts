import { execFileSync } from 'node:child_process';
import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { button, fill, heading } from './controls.ts';
import { expect } from './fixtures.ts';

export const dialog = (page) => page.getByRole('dialog');
export const accountMenu = (page) => page.getByRole('button', { name: /^Account: / });

/** From the OATH Toolkit. A code works once, so a second one is that of the next half minute. */
export const codeFor = (key, when = 'now') =>
  execFileSync('oathtool', ['--totp', '--base32', '--now', when, key], { encoding: 'utf8' }).trim();

export async function signOut(page) {
  await accountMenu(page).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(heading(page, 'Sign in')).toBeVisible();
}

export async function signIn(page, { email }) {
  await fill(page, { 'E-mail': email, Password: DEMO_PASSWORD });
  await button(page, 'Sign in').click();
}

export async function keepRecoveryCodes(page) {
  await expect(dialog(page).getByRole('listitem')).toHaveCount(10);
  const codes = await dialog(page).getByRole('listitem').allTextContents();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog(page).getByText('Download').click(),
  ]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain(
    codes[9],
  );
  await button(page, 'I have saved them').click();
  return codes;
}

export async function giveAuthenticator(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}
