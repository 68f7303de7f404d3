import { actAs, addActivity, addApplicant, addPost } from './support/arrange.ts';
import { callsOf, intercept, recordCalls } from './support/calls.ts';
import { button, field, fill, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const MEETING = 'https://meet.example/room/river__lab__2?pin=41';
const PASTED = `Bring boots\nBring a coat\n\nJoin at ${MEETING} today.\n\n| Time | Session |\n|---|---|\n| 09:00 | Sampling |`;
const message = (page, text) => page.getByRole('article').filter({ hasText: text });

test('pasted text keeps its lines, its link and its table', async ({ open, request }) => {
  const page = await open();
  await page.goto(`/posts/${(await addPost(request, PASTED)).id}`);
  const post = message(page, 'Bring boots');
  expect(await post.locator('p', { hasText: 'boots' }).innerText()).toBe(
    'Bring boots\nBring a coat',
  );
  await expect(link(post, MEETING)).toHaveAttribute('href', MEETING);
  await expect(post.getByRole('cell')).toHaveText(['09:00', 'Sampling']);
});

test('an address in the welcome message is a link', async ({ open, request }) => {
  const activity = await addActivity(request, {
    applicationFlow: 'AutoEnrollment',
    joinEmailBodyOverride: `See you at ${MEETING}`,
  });
  const page = await open(
    await addApplicant(request, activity, 'Linked').then(({ email }) => ({ email })),
  );
  await page.goto(`/activities/${activity.id}`);
  await expect(link(page, MEETING)).toHaveAttribute('href', MEETING);
});

test('text nested too deeply is refused when saved, and is plain text if it was stored', async ({
  open,
  request,
}) => {
  const [quotes, lists] = ['>'.repeat(4_990), `${'- '.repeat(9_999)}a`];
  const { id } = await addPost(request, 'The post');
  await (
    await actAs(request, { role: 'CommunityCoordinator' })
  )('commentCreate', { postId: id, text: 'The comment' });
  const page = await open({ role: 'CommunityCoordinator' });
  await intercept(page, 'ThreadPageQuery', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('The post', lists).replace('The comment', quotes);
    await route.fulfill({ response, body });
  });
  await page.goto(`/posts/${id}`);
  await expect(page.getByRole('article').locator('p:not([class])')).toHaveText([lists, quotes]);

  await button(page, 'Edit as Markdown').click();
  await fill(page, { 'Your comment': quotes });
  await button(page, 'Comment').click();
  await expect(field(page, 'Your comment')).toHaveAccessibleDescription(
    /nested 20 levels deep at most/,
  );
});

test('the built client adds and removes comments with @appendEdge and @deleteEdge', async ({
  open,
  request,
}) => {
  const page = await open({ role: 'CommunityCoordinator' });
  await recordCalls(page);
  await page.goto(`/posts/${(await addPost(request, 'The post')).id}`);
  for (const [index, text] of ['First thought', 'Second thought'].entries()) {
    await fill(page, { 'Your comment': text });
    await button(page, 'Comment').click();
    await expect(button(page, 'Edit')).toHaveCount(index + 2);
    await expect(field(page, 'Your comment')).toHaveText('');
  }
  await button(message(page, 'First thought'), 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(heading(page, '1 comment')).toBeVisible();
  await expect(page.getByRole('article')).toHaveText([/The post/, /Second thought/]);
  expect(await callsOf(page, 'ThreadPageQuery')).toHaveLength(1);
});
