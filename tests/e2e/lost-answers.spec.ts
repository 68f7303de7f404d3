import { actAs, addPost, unique } from './support/arrange.ts';
import { loseAnswer } from './support/calls.ts';
import { button, choose, field, fill, heading, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const failure = (page) => page.locator('form').getByRole('alert').filter({ hasText: 'reached' });

test('a comment whose answer is lost is made once, also after a reload, and can be said again', async ({
  open,
  request,
}) => {
  const { id } = await addPost(request, 'The post');
  const page = await open({ role: 'CommunityCoordinator' });
  async function sendAndLose(text) {
    await loseAnswer(page, 'ComposerMutation');
    await fill(page, { 'Your comment': text });
    await button(page, 'Comment').click();
    await expect(failure(page)).toBeVisible();
  }
  async function sendAgain() {
    await button(page, 'Comment').click();
    await expect(field(page, 'Your comment')).toHaveText('');
  }
  await page.goto(`/posts/${id}`);
  await sendAndLose('Agreed');
  await sendAgain();
  await expect(heading(page, '1 comment')).toBeVisible();

  await sendAndLose('Agreed');
  page.on('dialog', (question) => question.accept());
  await page.reload();
  await sendAgain();
  await expect(page.getByRole('article')).toHaveText([/The post/, /Agreed/, /Agreed/]);
  const { ask } = await actAs(request, { role: 'Admin' });
  expect((await ask(`{ post(id: "${id}") { commentCount } }`)).post.commentCount).toBe(2);
});

test('an activity that is changed after a lost answer is not made twice unawares', async ({
  open,
}) => {
  const [page, title] = [await open({ role: 'ActivityCoordinator' }), `Lost ${unique()}`];
  await page.goto('/dashboard/activities/create');
  await loseAnswer(page, 'ActivityCreatePageMutation');
  await fill(page, { Title: title });
  await choose(page, 'Community', 'Global community');
  await button(page, 'Save draft').click();
  await expect(failure(page)).toBeVisible();

  await fill(page, { Location: 'Room 4B' });
  await button(page, 'Save draft').click();
  await expect(page.getByText('Your earlier attempt did go through')).toBeVisible();
  await expect(field(page, 'Location')).toHaveValue('Room 4B');
  const tab = await page.context().newPage();
  await tab.goto(`/dashboard/activities?titlePattern=${title}`);
  await expect(heading(tab, '1 result')).toBeVisible();
});

test('a newsletter whose answer is lost is sent once', async ({ open }) => {
  const [page, subject] = [await open({ role: 'CommunicationAdmin' }), unique()];
  async function send() {
    await button(page, 'Send the newsletter').click();
    await button(page.getByRole('dialog'), 'Send the newsletter').click();
  }
  await page.goto('/dashboard/sendNewsletter');
  for (const language of ['English', 'Romanian'])
    await fill(page, { [`Subject in ${language}`]: subject, [`Text in ${language}`]: 'Hi' });
  await choose(page, 'Only these roles', 'Joint degree coordinator');
  await loseAnswer(page, 'NewsletterFormMutation');
  await send();
  await expect(failure(page)).toBeVisible();
  await send();
  await expect(field(page, 'Subject in English')).toHaveValue('');
  await expect(row(page, subject)).toHaveCount(1);
});
