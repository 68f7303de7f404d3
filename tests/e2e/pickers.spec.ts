import { addCommunities, unique } from './support/arrange.ts';
import { callsOf, intercept, recordCalls } from './support/calls.ts';
import { button, picker } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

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
