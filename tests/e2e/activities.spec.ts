import { addActivity, addApplicant, signUp, unique } from './support/arrange.ts';
import {
  button,
  choose,
  choosePerson,
  field,
  fill,
  heading,
  link,
  row,
  toast,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const dialogOf = (page) => page.getByRole('dialog');

test('on a phone, filters are set in a sheet and removed as chips', async ({ open, request }) => {
  const keyword = unique();
  const talk = await addActivity(request, {
    keywords: [keyword],
    offerType: 'Talk',
    maximumEnrollments: 7,
  });
  await addActivity(request, { keywords: [keyword], offerType: 'MOOC' });
  const page = await open({ viewport: { width: 360, height: 740 } });

  await page.goto(`/activities?keyword=${keyword}&page=junk`);
  await button(page, 'Filters (1)').click();
  await choose(page, 'Type', 'Talk 1');
  await page.keyboard.press('Escape');
  await button(page, 'Show 1 result').click();
  await expect(row(page, talk.title)).toContainText(/Apply by \d\d\/\d\d\/\d{4}\s*7 places left/);

  await button(page, 'Remove the filter Type: Talk').click();
  await expect(heading(page, '2 results')).toBeVisible();
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL(/\/activities$/);
});

test('two editors of a draft lose nothing, and no zone shifts its dates', async ({
  open,
  request,
}) => {
  const draft = await addActivity(request, {
    isDraft: true,
    periodStartDate: '2099-11-06',
    periodEndDate: '2099-11-06',
  });
  const first = await open({ role: 'ActivityCoordinator' });
  const second = await open({ role: 'ActivityCoordinator', timezoneId: 'America/Los_Angeles' });
  for (const page of [first, second]) await page.goto(`/dashboard/activities/${draft.id}/edit`);
  await fill(second, { Location: 'Room 4B', 'Start time': '14:00' });
  const picker = second.getByRole('group', { name: 'Page image' });
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
  await picker
    .locator('input')
    .setInputFiles({ name: 'page.svg', mimeType: 'image/svg+xml', buffer });
  const image = new URL(await picker.locator('img').getAttribute('src'), second.url()).pathname;

  await button(second, 'Preview the page').click();
  await expect(dialogOf(second).locator(`img[src$="${image}"]`)).toBeVisible();
  await expect(dialogOf(second)).toContainText('Room 4B');
  await button(dialogOf(second), 'Close').click();
  await link(second, 'Cancel').click();
  await button(second, 'Keep editing').click();

  await fill(first, { Places: '17' });
  await button(first, 'Save draft').click();
  await expect(heading(first, draft.title)).toBeVisible();

  await button(second, 'Save draft').click();
  await button(second, 'Keep my edits').click();
  await expect(field(second, 'Places')).toHaveValue('17');
  await button(second, 'Save draft').click();
  await expect(heading(second, draft.title)).toBeVisible();
  await expect(second.locator(`img[src$="${image}"]`)).toBeVisible();
  for (const text of ['Room 4B', 'Places17', 'Dates06/11/2099', '14:00'])
    await expect(second.getByRole('main')).toContainText(text);
});

test('an activity is amended, cancelled and copied', async ({ open, request }) => {
  const activity = await addActivity(request, { location: 'Old hall' });
  const applicant = await addApplicant(request, activity, 'Ana');
  const [page, approver] = [
    await open({ role: 'ActivityCoordinator' }),
    await open({ role: 'OfferApprover' }),
  ];
  await page.goto(`/dashboard/activities/${activity.id}/view`);
  await link(page, 'Propose an amendment').click();
  await fill(page, { Location: 'New hall' });
  await button(page, 'Submit for approval').click();
  await expect(button(page, 'Withdraw the amendment')).toBeVisible();

  await approver.goto(`/dashboard/pendingActivities?titlePattern=${activity.title}`);
  await link(approver, 'Review the changes').click();
  await expect(approver.getByRole('main')).toContainText('LocationBeforeOld hallAfterNew hall');
  await button(approver, 'Approve the amendment').click();
  await expect(approver.getByRole('main')).not.toContainText('Old hall');
  await mailTo(request, applicant.email, 'have changed');

  await page.reload();
  await button(page, 'Cancel the activity').click();
  await fill(page, { Reason: 'The hall is flooded.' });
  await button(dialogOf(page), 'Cancel the activity').click();
  await expect(page.getByText('This activity has been cancelled')).toBeVisible();
  expect((await mailTo(request, applicant.email, 'cancelled')).text).toContain(
    'The hall is flooded.',
  );

  await button(page, 'Copy to a new draft').click();
  await expect(field(page, 'Location')).toHaveValue('New hall');
  expect(page.url()).not.toContain(activity.id);

  await link(page, 'Cancel').click();
  await button(page, 'Delete the draft').click();
  await button(dialogOf(page), 'Delete the draft').click();
  await expect(page.getByText('The draft has been deleted.', { exact: true })).toBeVisible();
  await expect(page).toHaveURL('/dashboard/activities');
});

test('a coordinator names a co-organiser, sets the institutions and hands over', async ({
  open,
  request,
}) => {
  const [activity, colleague] = [await addActivity(request), await signUp(request, 'Gökçe')];
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto(`/dashboard/activities/${activity.id}/view`);

  await button(page, 'Add a co-organiser').click();
  await choosePerson(page, 'Person', colleague.fullName);
  await button(dialogOf(page), 'Add a co-organiser').click();
  await expect(row(page, colleague.fullName)).toContainText('Remove');

  await button(page, 'Edit the institutions').click();
  await dialogOf(page).getByRole('combobox').click();
  const institution = await page.getByRole('option').last().textContent();
  await page.getByRole('option').last().click();
  await button(page, 'Save').click();
  await expect(toast(page, 'Coordinating institutions edited successfully.')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(`Coordinating institutions${institution}`);

  await button(page, 'Change the coordinator').click();
  await choosePerson(page, 'New coordinator', colleague.fullName);
  await page.context().setOffline(true);
  await button(dialogOf(page), 'Change the coordinator').click();
  await expect(toast(page, 'Error changing activity ownership')).toBeVisible();
  await page.context().setOffline(false);
  await button(dialogOf(page), 'Change the coordinator').click();
  await expect(toast(page, 'Activity ownership changed.')).toBeVisible();
  await expect(page).toHaveURL(/\/dashboard$/);
  await mailTo(request, colleague.email, 'now the coordinator');
});

test('on a phone, the dashboard’s pages unfold, and a bulk report is brought into view', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request);
  for (const name of ['Ana', 'Bora', 'Cem']) await addApplicant(request, activity, name);
  const page = await open({ role: 'Admin', viewport: { width: 360, height: 640 } });
  await page.goto(`/dashboard/applicants?activityNamePattern=${activity.title}`);
  const current = link(page.getByRole('group', { name: 'Activities' }), 'Activity applicants');
  await button(page, 'All dashboard pages').click();
  await expect(current).toHaveAttribute('aria-current', 'page');
  await button(page, 'All dashboard pages').click();
  await expect(current).toBeHidden();

  await row(page, 'Ana').getByRole('checkbox').check();
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await button(page.getByRole('group').filter({ hasText: 'selected' }), 'Accept').click();
  await expect(
    page.getByRole('alert').filter({ hasText: `${activity.title}: done` }),
  ).toBeInViewport();
});
