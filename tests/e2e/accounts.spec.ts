import { button, choose, fill, heading, link, row } from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const account = (page, name) => button(page, `Account: ${name}`);
const linkIn = (mail) => /http\S+/.exec(mail.text)[0];

async function signInAtUniversity(page, person) {
  await page
    .getByRole('combobox', { name: 'Your university' })
    .selectOption('Heron Bay University');
  await button(page, 'Continue to my university').click();
  await page.getByRole('button', { name: person }).click();
}

async function choosePassword(page, password, more = {}) {
  await fill(page, { ...more, 'New password': password, 'Repeat the new password': password });
  await button(page, 'Save the password').click();
}

test('eduGAIN signs a student in over OpenID Connect, and returns to the page that they wanted', async ({
  open,
}) => {
  const page = await open();
  await page.goto('/profile?tab=account');
  await button(page, 'Continue with eduGAIN').click();
  await button(page, 'Allow').click();
  await expect(row(page, 'Studies at')).toContainText('Validated');
  await expect(page.getByRole('main')).toContainText('Elbwiesen Universität');
  await expect(row(page, 'eduGAIN')).toContainText('esi:dresden.example:7');

  await button(page, 'Request a role').click();
  await choose(page, 'Role', 'Offer approver');
  await button(page, 'Send the request').click();
  await expect(row(page, 'Offer approver')).toContainText('Pending');
  const admin = await open({ role: 'Admin' });
  await admin.goto('/dashboard/userRoles');
  await button(row(admin, 'Edda Gain'), 'Approve').click();
  await expect(row(admin, 'Edda Gain')).toBeHidden();

  await page.goto('/profile');
  await fill(page, { 'Academic title': 'Dr', 'External institution': 'Polar Institute' });
  await button(page, 'Save').click();
  await expect(page.getByText('Your changes are saved.').first()).toBeVisible();
  await link(page, 'View the public profile').click();
  await expect(heading(page, 'Dr Edda Gain')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(
    'Elbwiesen UniversitätExternal institutionPolar Institute',
  );
});

test('a university that withholds the address leads through a mailed link, and tabs follow', async ({
  open,
  request,
}) => {
  const page = await open();
  await page.goto('/login');
  await signInAtUniversity(page, 'Noor Demo');
  await expect(heading(page, 'One more step')).toBeVisible();
  await fill(page, { 'E-mail': 'noor@people.example' });
  await button(page, 'Send the link').click();
  const address = linkIn(await mailTo(request, 'noor@people.example'));

  const stranger = await open();
  await stranger.goto(address);
  await expect(stranger.getByRole('alert')).toContainText('began in another browser');

  const tab = await page.context().newPage();
  await tab.goto(address);
  await expect(account(tab, 'Noor Demo')).toBeVisible();
  await account(page, 'Noor Demo').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(account(tab, 'Noor Demo')).toBeHidden();
});

test('an invited user chooses a password, must replace a temporary one, and links their university', async ({
  open,
  request,
}) => {
  const email = 'invited@people.example';
  const [admin, page] = [await open({ role: 'Admin' }), await open()];
  const signIn = async (Password) => {
    await expect(heading(page, 'Sign in')).toBeVisible();
    await fill(page, { 'E-mail': email, Password });
    await button(page, 'Sign in').click();
  };
  await admin.goto('/dashboard/users?namePattern=invited');
  await button(admin, 'Invite a user').click();
  await fill(admin, { 'First name': 'Ina', Surname: 'Vitată', 'E-mail': email });
  await button(admin, 'Send the invitation').click();

  await page.goto(linkIn(await mailTo(request, email)));
  await fill(page, { 'New password': 'Chosen-123', 'Repeat the new password': 'Chosen-124' });
  await button(page, 'Save the password').click();
  await expect(page.getByText("Passwords don't match")).toBeVisible();
  await choosePassword(page, 'Chosen-123');
  await expect(heading(page, 'Sign in')).toBeVisible();

  await link(admin, 'Ina Vitată').click();
  await button(admin, 'Set a temporary password').click();
  await fill(admin, { Password: 'Temporary-1' });
  await button(admin.getByRole('dialog'), 'Save').click();
  await expect(admin.getByRole('dialog')).toBeHidden();

  await page.goto('/profile?tab=account');
  await signIn('Temporary-1');
  await choosePassword(page, 'Lasting-123', { 'Current password': 'Temporary-1' });
  await signInAtUniversity(page, 'Radu Demo');
  await expect(row(page, 'Heron Bay University')).toContainText('Linked on');
});

test('roles are fetched again on focus, and count as none when that fails', async ({ open }) => {
  const page = await open({ role: 'OfferApprover' });
  await page.goto('/dashboard');
  const approvals = page.getByRole('navigation').getByRole('link', { name: 'Pending activities' });
  const focus = () => page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(approvals).toBeVisible();

  await page.route('**/graphql', (route) =>
    route.fulfill({ json: { errors: [{ message: 'No', extensions: { code: 'BAD_REQUEST' } }] } }),
  );
  await focus();
  await expect(approvals).toBeHidden();
  await page.unroute('**/graphql');
  await focus();
  await expect(approvals).toBeVisible();
});
