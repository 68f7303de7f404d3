import { versionOf } from '#tests/support/activities.ts';
import { missedSearches } from '#tests/support/labelled-searches.ts';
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
    await page.getByRole('combobox', { name: 'Search the campus' }).fill(`${word} stiinta`);
    await page.keyboard.press('Enter');
    await expect(link(page, activity.title)).toBeVisible();
    await expect(link(page, community.name)).toBeVisible();
  };

  const visitor = await open();
  await search(visitor);
  await expect(heading(visitor, '2 results')).toBeVisible();
  await expect(visitor.getByRole('tab')).toHaveText(['All', 'Activities (1)', 'Communities (1)']);
  await expect(visitor.getByRole('main')).not.toContainText('Members only');

  const member = await open({ role: 'CommunityCoordinator' });
  await search(member);
  await member.getByRole('tab', { name: 'Posts (1)' }).click();
  await expect(link(member, activity.title)).toBeHidden();
  await link(member, 'Members only').click();
  await expect(member.getByRole('heading', { level: 1 })).toHaveText('Members only');
});

test('on the embedded engine too, each labelled search finds its activity among the first three', async ({
  request,
}) => {
  expect(await missedSearches((await actAs(request, { role: 'Student' })).ask)).toEqual([]);
});

test('the header suggests as one types, and the keys choose', async ({ open }) => {
  const page = await open();
  await page.goto('/terms');
  const box = page.getByRole('combobox', { name: 'Search the campus' });
  await box.pressSequentially('oceanog');
  const first = page.getByRole('option').first();
  await expect(first.locator('mark')).toHaveText('Oceanography');
  await box.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
  await box.press('ArrowDown');
  await expect(first).toContainText('Oceanography of European Seas');
  await box.press('ArrowDown');
  await expect(box).toHaveAttribute('aria-activedescendant', await first.getAttribute('id'));
  await box.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oceanography of European Seas');
});
