import { mentionOf } from '#domain/forums/text.ts';
import {
  addActivity,
  addApplicant,
  addCommunities,
  actAs,
  signUp,
  unique,
} from './support/arrange.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

test('the bell changes in a second window, and the mail’s link unsubscribes only when pressed', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request, { applicationFlow: 'AutoEnrollment' });
  const person = await addApplicant(request, activity, 'Bella');
  const [first, second] = [await open(person), await open(person)];
  const bell = (unread) => second.getByRole('link', { name: `Notifications: ${unread} unread` });
  await second.goto('/');
  await expect(bell(1)).toBeVisible();

  await first.goto('/notifications');
  await expect(first.getByRole('link', { name: activity.title })).toBeVisible();
  await first.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell(0)).toBeVisible({ timeout: 15_000 });
  const coordinator = await actAs(request, { role: 'ActivityCoordinator' });
  await coordinator('announcementSend', {
    activityId: activity.id,
    subject: 'Boots',
    body: 'Bring some.',
  });
  await expect(bell(1)).toBeVisible({ timeout: 15_000 });

  const { text } = await mailTo(request, person.email, 'Boots');
  const visitor = await open();
  await visitor.goto(/http\S+\/unsubscribe\S+/.exec(text)[0]);
  const choice = first
    .getByRole('group', { name: 'The organisers send a message' })
    .getByRole('button', { pressed: true });
  await first.goto('/dashboard/settings');
  await expect(choice).toHaveText('At once');
  await expect(visitor.getByRole('main')).toContainText('“The organisers send a message”');
  await visitor.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(visitor.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  await first.reload();
  await expect(choice).toHaveText('Never');

  const master = first.getByRole('switch', { name: 'Send me notifications by e-mail' });
  await master.click();
  await expect(first.getByText('No notification or newsletter is mailed to you.')).toBeVisible();
  await master.click();
  await expect(choice).toHaveText('Never');
});

test('an open list and the bell follow a post as it comes and goes', async ({ open, request }) => {
  const [communityId] = await addCommunities(request, [unique()], {
    requiresJoinValidation: false,
  });
  const person = await signUp(request, 'Lia');
  const [member, owner] = [
    await actAs(request, person),
    await actAs(request, { role: 'CommunityCoordinator' }),
  ];
  await member('communityJoin', { communityId, acceptedTerms: true });
  const { viewer, community } = await member.ask(
    `{ viewer { id name } community(id: "${communityId}") { forums { nodes { id } } } }`,
  );
  const page = await open(person);
  const following = page.waitForResponse((answer) =>
    answer.headers()['content-type']?.includes('event-stream'),
  );
  await page.goto('/notifications');
  await following;

  const forumId = community.forums.nodes[0].id;
  const input = { forumId, title: 'Soon gone', description: mentionOf(viewer) };
  const { post } = await owner('postCreate', input, 'post { id }');
  const mention = page.getByRole('link', { name: 'You were mentioned in “Soon gone”' });
  await expect(mention).toBeVisible({ timeout: 15_000 });
  await owner('messageDelete', { id: post.id });
  await expect(mention).toBeHidden({ timeout: 15_000 });
  await expect(page.getByRole('link', { name: 'Notifications: 0 unread' })).toBeVisible();
});
