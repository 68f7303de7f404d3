import { actAs, addCommunities, unique } from './support/arrange.ts';
import { intercept } from './support/calls.ts';
import { button, picker } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('the 101st community can be picked, by scrolling or by typing', async ({ open, request }) => {
  const batch = `Zz ${unique()}`;
  const names = Array.from(
    { length: 101 },
    (_, index) => `${batch} ${String(index + 1).padStart(3, '0')}`,
  );
  const ids = await addCommunities(request, names);

  const page = await open({ role: 'CommunityCoordinator' });
  await page.goto('/dashboard/communityUsers');
  await picker(page, 'Community').click();
  const last = page.getByRole('option', { name: names.at(-1) });
  await expect(async () => {
    await page.getByRole('option').last().scrollIntoViewIfNeeded();
    await expect(last).toBeAttached({ timeout: 200 });
  }).toPass({ intervals: [50] });
  await last.click();
  await expect(page).toHaveURL(`/dashboard/communityUsers?communityId=${ids.at(-1)}`);

  await page.reload();
  await expect(picker(page, 'Community')).toHaveValue(names.at(-1));
  await picker(page, 'Community').fill(`${batch} 100`);
  await expect(page.getByRole('option')).toHaveText([names.at(-2)]);
  await page.keyboard.press('Enter');
  await expect(button(page, `Remove the filter Community: ${names.at(-2)}`)).toBeVisible();
});

test('everything that matches is selected and decided, past one batch and a lost answer', async ({
  open,
  request,
}) => {
  const batch = `Zy ${unique()}`;
  const owner = await actAs(request, { role: 'CommunityCoordinator' });
  // Each draft has its owner as a member, who cannot be accepted again. Only the request below can.
  for (let count = 0; count < 101; count += 1)
    await owner('communityCreate', { name: `${batch} ${count}` });
  const [id] = await addCommunities(request, [`${batch} open`], { requiresJoinValidation: true });
  await (
    await actAs(request, { role: 'None' })
  )('communityJoin', { communityId: id, acceptedTerms: true });

  const page = await open({ role: 'CommunityCoordinator' });
  await page.goto(`/dashboard/communityUsers?communityNamePattern=${batch}`);
  let batches = 0;
  await intercept(page, 'decisionsMutation', (route) =>
    (batches += 1) === 2 ? route.abort() : route.fallback(),
  );
  const bar = page.getByRole('group', { name: 'Selected rows' });
  await bar.getByRole('checkbox').check();
  await button(bar, 'Select all 103 that match').click();
  await expect(bar).toContainText('103 selected');
  await button(bar, 'Accept').click();

  const report = page.getByRole('alert');
  await expect(report).toContainText('Done for 1 of 103');
  await expect(report.getByText('cannot be reached')).toHaveCount(3);
});
