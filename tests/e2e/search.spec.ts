import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, unique } from './support/arrange.ts';
import { heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

async function addHiddenForum(request, word) {
  const owner = await actAs(request, { role: 'CommunityCoordinator' });
  const { community } = await owner(
    'communityCreate',
    {
      name: `Quiet circle ${unique()}`,
      shortDescription: `Știință ${word}`,
      description: 'For members.',
      sdgs: ['ClimateAction'],
      isForumVisible: false,
      submitForApproval: true,
    },
    'community { id version name }',
  );
  await (
    await actAs(request, { role: 'Admin' })
  )('communityApprove', versionOf(community));
  const { community: approved } = await owner.ask(
    `{ community(id: "${community.id}") { forums { nodes { id } } } }`,
  );
  await owner('postCreate', {
    forumId: approved.forums.nodes[0].id,
    title: 'Members only',
    description: `Știință ${word}`,
  });
  return community;
}

test('one box finds activities, communities and posts, and a hidden forum leaks nothing', async ({
  open,
  request,
}) => {
  const word = unique();
  const activity = await addActivity(request, { keywords: [word, 'Știință'] });
  await addActivity(request, { keywords: [word] });
  const community = await addHiddenForum(request, word);
  const search = async (page) => {
    await page.goto('/terms');
    await page.getByRole('searchbox', { name: 'Search the campus' }).fill(`${word} stiinta`);
    await page.keyboard.press('Enter');
    await expect(link(page, activity.title)).toBeVisible();
    await expect(link(page, community.name)).toBeVisible();
  };

  const visitor = await open();
  await search(visitor);
  await expect(heading(visitor, '2 results')).toBeVisible();
  await expect(visitor.getByRole('tab', { name: 'Posts (0)' })).toBeVisible();
  await expect(visitor.getByRole('main')).not.toContainText('Members only');

  const member = await open({ role: 'CommunityCoordinator' });
  await search(member);
  await member.getByRole('tab', { name: 'Posts (1)' }).click();
  await expect(link(member, activity.title)).toBeHidden();
  await link(member, 'Members only').click();
  await expect(member.getByRole('heading', { level: 1 })).toHaveText('Members only');
});
