import { addActivity, addApplicant, actAs } from './support/arrange.ts';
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
  await visitor.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(visitor.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  await first.reload();
  await expect(choice).toHaveText('Never');
});
