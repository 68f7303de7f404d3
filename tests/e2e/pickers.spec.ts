import { actAs, addCommunities, unique } from './support/arrange.ts';
import { callsOf, intercept, recordCalls } from './support/calls.ts';
import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const picker = (page, name) => page.getByRole('combobox', { name, exact: true });

test('the 101st community can be picked, by scrolling or by typing', async ({ open, request }) => {
  const batch = `Zz ${unique()}`;
  const names = Array.from(
    { length: 101 },
    (_, index) => `${batch} ${String(index + 1).padStart(3, '0')}`,
  );
  // They stay drafts, so that no other test's public list is crowded.
  const owner = await actAs(request, { role: 'CommunityCoordinator' });
  const ids = [];
  for (const name of names)
    ids.push((await owner('communityCreate', { name }, 'community { id }')).community.id);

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

test('a picker loads nothing until it is opened, and says when its list failed', async ({
  open,
  request,
}) => {
  const name = `Pickable ${unique()}`;
  await addCommunities(request, [name]);
  const page = await open();
  await recordCalls(page);
  await page.goto('/activities');
  await button(page, 'Filters').click();
  await expect(picker(page, 'Community')).toBeVisible();
  expect(await callsOf(page, 'communityPickerQuery')).toEqual([]);

  const json = { errors: [{ message: 'No', extensions: { code: 'FORBIDDEN' } }] };
  await intercept(page, 'communityPickerQuery', (route) => route.fulfill({ json }), { times: 1 });
  await picker(page, 'Community').click();
  await expect(page.getByText('You are not allowed to do this.')).toBeVisible();
  await picker(page, 'Community').fill(name);
  await expect(page.getByRole('option')).toHaveText([name]);
});
