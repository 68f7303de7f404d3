import { versionOf } from '#tests/support/activities.ts';
import { actAs, addCommunities, addPost, signUp, unique } from './support/arrange.ts';
import { button, choose, field, fill, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const OWNER = { role: 'CommunityCoordinator' };

async function join(request, communityId, name) {
  const person = await signUp(request, name);
  const send = await actAs(request, person);
  await send('communityJoin', { communityId, acceptedTerms: true });
  return { ...person, send };
}

test('a deleted message is still judged, and its banned author is not told to join', async ({
  open,
  request,
}) => {
  const { id: postId, community } = await addPost(request, 'The post');
  const [ana, bob] = [
    await join(request, community.id, 'Ana'),
    await join(request, community.id, 'Bob'),
  ];
  const { comment } = await bob.send(
    'commentCreate',
    { postId, text: 'Buy essays' },
    'comment { id }',
  );
  await ana.send('messageReport', { id: comment.id, reason: 'Spam' });
  await bob.send('messageDelete', { id: comment.id });

  const page = await open(OWNER);
  await page.goto(`/dashboard/reports?communityId=${community.id}`);
  await expect(row(page, 'Buy essays')).toContainText('Deleted since the report');
  await button(page, 'Ban the author').click();
  await button(page.getByRole('dialog'), 'Ban the author').click();
  await expect(row(page, 'Buy essays')).toHaveCount(0);

  await page.goto(`/posts/${postId}`);
  await fill(page, { 'Your comment': `@${bob.fullName.slice(0, 3)}` });
  await page.waitForResponse((answer) => answer.request().postData()?.includes('namePattern'));
  await expect(page.getByRole('option')).toHaveCount(0);
  await field(page, 'Your comment').fill('@Ana');
  await expect(page.getByRole('option')).toHaveText([new RegExp(ana.fullName)]);

  const banned = await open({ email: bob.email });
  await banned.goto(`/posts/${postId}`);
  await expect(banned.getByRole('main').getByRole('alert')).toContainText('has banned you');
});

test('someone whose request is pending is told to wait', async ({ open, request }) => {
  const [id] = await addCommunities(request, [`Closed ${unique()}`], {
    requiresJoinValidation: true,
    isForumVisible: false,
  });
  const page = await open({ email: (await join(request, id, 'Ana')).email });
  await page.goto(`/community/${id}?tab=forum`);
  await expect(page.getByText('once a moderator accepts your request')).toBeVisible();
});

test('the last Owner is pointed to the handover, and another is asked before stepping down', async ({
  open,
  request,
}) => {
  const [id] = await addCommunities(request, [`Owned ${unique()}`]);
  const [page, owner] = [await open(OWNER), await actAs(request, OWNER)];
  const members = `/dashboard/communityUsers?communityId=${id}`;
  await page.goto(members);
  await link(page, 'The only owner: hand over first').click();
  await button(page, 'Manage').click();
  await expect(page.getByRole('menuitem', { name: 'To leave, hand over first' })).toBeDisabled();
  await expect(page.getByRole('menuitem', { name: 'Hand over', exact: true })).toBeVisible();

  await join(request, id, 'Ana');
  const { viewer, memberships } = await owner.ask(
    `{ viewer { surname } memberships(filter: { communityId: "${id}" }) { nodes { id version role } } }`,
  );
  const member = memberships.nodes.find(({ role }) => role === 'Member');
  await owner('membershipAssignRole', { ...versionOf(member), role: 'Owner' });
  await page.goto(`${members}&userNamePattern=${viewer.surname}`);
  await choose(page, 'Role', 'Moderator');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('combobox', { name: 'Role' })).toHaveText('Owner');
  await choose(page, 'Role', 'Moderator');
  await button(page, 'Step down').click();
  await expect(page.getByText('The role is changed.', { exact: true })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Role' })).toHaveCount(0);
});
