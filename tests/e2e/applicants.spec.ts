import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { addActivity, addApplicant, signUp } from './support/arrange.ts';
import {
  button,
  choosePerson,
  field,
  fill,
  heading,
  link,
  openPanel,
  row,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const dialogOf = (page) => page.getByRole('dialog');

async function confirm(page, scope, name) {
  await button(scope, name).click();
  await button(dialogOf(page), name).click();
}

test('a visitor signs in to apply, waits, and is offered a freed place', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
    joinEmailBodyOverride: 'Bring boots.',
  });
  const [holder, person] = [
    await addApplicant(request, activity, 'Ana'),
    await signUp(request, 'Ion'),
  ];
  const page = await open();
  await page.goto(`/activities/${activity.id}`);
  await link(page, 'Apply').click();
  await page.locator('input[type=email]').fill(person.email);
  await page.locator('input[type=password]').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');

  await fill(dialogOf(page), { Reason: 'To learn.' });
  await dialogOf(page)
    .locator('input[type=file]')
    .setInputFiles({
      name: 'big.zip',
      mimeType: 'application/zip',
      buffer: Buffer.alloc(10 * 1024 * 1024 + 1),
    });
  await expect(dialogOf(page)).toContainText('File size must be 10 MB or less');
  await expect(field(dialogOf(page), 'Reason')).toHaveValue('To learn.');
  await dialogOf(page).getByRole('checkbox').check();
  await button(page, 'Send my application').click();
  await expect(page.getByText('Waiting list: no. 1')).toBeVisible();

  const leaver = await open({ email: holder.email });
  await leaver.goto('/myActivities?ownerStatuses=Approved&applicantStatuses=Accepted');
  await row(leaver, activity.title).getByText('Your application').click();
  await expect(leaver.getByText('Reason: To learn.')).toBeVisible();
  await confirm(leaver, row(leaver, activity.title), 'Withdraw');
  await expect(heading(leaver, '0 results')).toBeVisible();

  await page.goto(
    /http\S+/.exec((await mailTo(request, person.email, 'Confirm your place')).text)[0],
  );
  await button(page, 'Confirm my place').click();
  await expect(page.getByText('Bring boots.')).toBeVisible();
});

test('a coordinator decides in bulk, orders the waiting list, keeps notes and writes to all', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request, { maximumEnrollments: 1 });
  const people = [];
  for (const name of ['Ana', 'Bogdan', 'Carla'])
    people.push(await addApplicant(request, activity, name));
  const [ana, bogdan, carla] = people;
  const page = await open({ role: 'ActivityCoordinator' });
  const bar = page.getByRole('group', { name: 'Selected rows' });
  await page.goto(`/dashboard/applicants?activityId=${activity.id}`);

  await bar.getByRole('checkbox').check();
  await button(bar, 'Accept').click();
  const report = page.getByRole('alert').filter({ hasText: 'Done for' });
  await expect(report).toContainText(
    `Done for 1 of 3${ana.fullName}: done${bogdan.fullName}: Every place in this activity is taken.`,
  );
  await confirm(page, bar, 'Put on the waiting list');
  await expect(report).toContainText('Done for 2 of 2');

  await button(row(page, carla.fullName), 'Move to the front').click();
  await expect(row(page, bogdan.fullName)).toContainText('Waiting list: no. 2');
  const panel = await openPanel(page, carla.fullName);
  await button(panel, 'Private notes').click();
  await fill(page.getByRole('dialog', { name: 'Private notes' }), { Notes: 'Strong candidate.' });
  await button(page, 'Save the notes').click();
  await expect(panel).toContainText('Strong candidate.');
  await button(panel, 'Close').click();
  await expect(row(page, carla.fullName)).toContainText('Strong candidate.');

  await button(page, 'Write to the participants').click();
  await fill(dialogOf(page), { Subject: 'Room change', Message: 'Now in 4B.' });
  await button(page, 'Send').click();
  expect((await mailTo(request, ana.email, 'Room change')).text).toContain('Now in 4B.');

  await row(page, ana.fullName).getByRole('checkbox').check();
  await confirm(page, bar, 'Reject');
  await expect(report).toContainText('Done for 1 of 1');
  await expect(row(page, carla.fullName)).toContainText('Place offered');
  await link(page, 'Waiting list').click();
  await expect(heading(page, '1 result')).toBeVisible();
});

test('under mutual approval an applicant declines, and a walk-in is invited', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request, { applicationFlow: 'MutualApproval' });
  const [applicant, guest] = [
    await addApplicant(request, activity, 'Ana'),
    await signUp(request, 'Ion'),
  ];
  const page = await open({ role: 'ActivityCoordinator' });
  await page.goto(`/dashboard/applicants?activityId=${activity.id}`);
  await button(row(page, applicant.fullName), 'Accept').click();
  await expect(row(page, applicant.fullName)).toContainText('Place offered');

  const own = await open({ email: applicant.email });
  await own.goto('/myActivities');
  await confirm(own, row(own, activity.title), 'Decline the offer');
  await expect(row(own, activity.title)).toContainText('Offer declined');

  await button(page, 'Invite someone').click();
  await choosePerson(page, 'Person', guest.fullName);
  await button(page, 'Offer a place').click();
  await expect(row(page, guest.fullName)).toContainText('Place offered');
});
