import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, addBadge, addPost, signUp, unique } from './support/arrange.ts';
import {
  button,
  field,
  fill,
  firstDatePart,
  heading,
  toast,
  typeDate,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const RESTORED = 'This is what you had typed and not yet sent.';
const dialog = (page) => page.getByRole('dialog');
const linkIn = (mail) => /http\S+/.exec(mail.text)[0];

async function signIn(page, email, Password = DEMO_PASSWORD) {
  await expect(heading(page, 'Sign in')).toBeVisible();
  await fill(page, { 'E-mail': email, Password });
  await button(page, 'Sign in').click();
}

test('a half-typed birth date wipes nothing, a cleared one is saved, and tabs do not ask', async ({
  open,
  request,
}) => {
  const person = await signUp(request, 'Ana');
  const [page, { ask }] = [await open(person), await actAs(request, person)];
  const saved = async () => (await ask('{ viewer { dateOfBirth } }')).viewer.dateOfBirth;
  await page.goto('/profile');
  await typeDate(page, 'Date of birth', '1999-05-06');
  await page.getByRole('tab').nth(1).click();
  await expect(page.getByRole('tabpanel', { name: 'Sign-in and roles' })).toBeVisible();
  await page.getByRole('tab').first().click();
  await button(page, 'Save').click();
  await expect(toast(page, 'Your changes are saved.')).toBeVisible();

  await page.getByRole('spinbutton', { name: 'Month' }).click();
  await page.keyboard.press('Delete');
  await button(page, 'Save').click();
  await expect(page.getByText('Date of birth is incomplete')).toBeVisible();
  expect(await saved()).toBe('1999-05-06');

  await firstDatePart(page, 'Date of birth').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await button(page, 'Save').click();
  await expect.poll(saved).toBeNull();
});

test('a cancelled edit of a post is gone, and one that a reload cut short is announced', async ({
  open,
  request,
}) => {
  const page = await open({ role: 'CommunityCoordinator' });
  await page.goto(`/posts/${(await addPost(request, 'As published')).id}`);
  await button(page, 'Edit').click();
  await fill(page, { Text: 'Second thoughts' });
  await button(page, 'Cancel').click();
  await button(page, 'Leave').click();
  await button(page, 'Edit').click();
  await expect(field(page, 'Text')).toHaveText('As published');

  await fill(page, { Text: 'Third thoughts' });
  page.on('dialog', (question) => question.accept());
  await page.reload();
  await button(page, 'Edit').click();
  await expect(field(page, 'Text')).toHaveText('Third thoughts');
  await expect(dialog(page)).toContainText(RESTORED);
  await button(page, 'Discard').click();
  await expect(field(page, 'Text')).toHaveText('As published');
});

test('two editors of a question both keep their edits', async ({ open, request }) => {
  const [word, editor] = [unique(), await actAs(request, { role: 'CommunicationAdmin' })];
  const text = { en: word, ro: word };
  const { faq } = await editor.ask('{ faq { id } }');
  const input = { topicId: faq[0].id, question: text, answer: text, order: 999 };
  const { question } = await editor('faqQuestionSave', input, 'question { id version }');
  const page = await open({ role: 'CommunicationAdmin' });
  await page.goto('/dashboard/faq');
  await button(page.getByRole('listitem').filter({ hasText: word }).last(), 'Edit').click();
  await fill(page, { 'Answer in English': 'Mine' });

  const answer = { en: word, ro: 'Al lor' };
  await editor('faqQuestionSave', { ...input, ...versionOf(question), answer });
  await button(page, 'Save').click();
  await expect(page.getByRole('definition')).toHaveText('Al lor');
  await button(page, 'Keep my edits').click();
  await button(page, 'Save').click();
  await expect(dialog(page)).toHaveCount(0);
  const now = await editor.ask('{ faq { questions { answer { en ro } } } }');
  expect(now.faq[0].questions).toContainEqual({ answer: { en: 'Mine', ro: 'Al lor' } });
});

test('the next amendment starts from the rejected one', async ({ open, request }) => {
  const activity = await addActivity(request, { location: 'Old hall', maximumEnrollments: 5 });
  const badge = await addBadge(request, activity);
  const admin = await actAs(request, { role: 'Admin' });
  const page = await open({ role: 'ActivityCoordinator' });
  async function reject(kind, { id }, changes) {
    const current = async () =>
      versionOf((await admin.ask(`{ item: ${kind}(id: "${id}") { id version } }`)).item);
    await admin(`${kind}Amend`, { ...(await current()), ...changes });
    await admin(`${kind}RejectAmendment`, { ...(await current()), reason: 'Say why.' });
  }

  await reject('activity', activity, {
    location: '101',
    maximumEnrollments: 12,
    keywords: ['ice'],
  });
  await page.goto(`/dashboard/activities/${activity.id}/amend`);
  await expect(page.getByText('The reason given: Say why.')).toBeVisible();
  await expect(field(page, 'Location')).toHaveValue('101');
  await expect(field(page, 'Places')).toHaveValue('12');
  await expect(button(page, 'ice')).toBeVisible();
  await button(page, 'Submit for approval').click();
  await expect(button(page, 'Withdraw the amendment')).toBeVisible();

  await reject('badge', badge, { canExpire: true, expiryDate: '2099-12-31' });
  await page.goto(`/dashboard/badges/${badge.id}/edit`);
  await expect(page.getByRole('group', { name: 'Last valid day' })).toContainText('31/12/2099');
});

test('a sign-in that ends during an edit is explained, and the edit comes back', async ({
  open,
  request,
}) => {
  const person = await signUp(request, 'Ana');
  const [page, own] = [await open(person), await actAs(request, person)];
  await page.goto('/profile');
  await fill(page, { 'Academic title': 'Dr' });
  const refreshToken = await page.evaluate(() => localStorage.getItem('refreshToken'));
  await own('accountLogout', { refreshToken });

  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText('Your sign-in has ended.');
  await signIn(page, person.email);
  await expect(field(page, 'Academic title')).toHaveValue('Dr');
  await expect(page.getByText(RESTORED)).toBeVisible();
  await button(page, 'Save').click();
  await expect(toast(page, 'Your changes are saved.')).toBeVisible();
  await expect(page.getByText(RESTORED)).toHaveCount(0);
});

test('a deep link survives registration and a reset, each finished in another tab', async ({
  open,
  request,
}) => {
  const [email, wanted] = [`${unique()}@demo.example`, '/profile?tab=data'];
  const asking = (form) => `/login?${new URLSearchParams({ form, redirect: wanted }).toString()}`;
  const first = await open();
  await first.goto(asking('register'));
  await fill(first, { 'First name': 'Ana', Surname: 'Pop', 'E-mail': email });
  await fill(first, { Password: DEMO_PASSWORD });
  await first.locator('main button[type=submit]').click();
  const mail = await mailTo(request, email);
  await expect(field(first, 'Password')).toHaveCount(0);
  let tab = await first.context().newPage();
  await tab.goto(linkIn(mail));
  await tab.locator('main button[type=submit]').first().click();
  await signIn(tab, email);
  await expect(tab).toHaveURL(wanted);

  const second = await open();
  await second.goto(asking('forgot'));
  await fill(second, { 'E-mail': email });
  await second.locator('main button[type=submit]').click();
  await expect(second.locator('li[data-state=open]')).toBeVisible();
  tab = await second.context().newPage();
  await tab.goto(linkIn(await mailTo(request, email, /password/i)));
  await fill(tab, { 'New password': 'Chosen-123', 'Repeat the new password': 'Chosen-123' });
  await button(tab, 'Save the password').click();
  await signIn(tab, email, 'Chosen-123');
  await expect(tab).toHaveURL(wanted);
});
