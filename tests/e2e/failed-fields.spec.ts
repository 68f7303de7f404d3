import { addActivity, addApplicant } from './support/arrange.ts';
import { intercept } from './support/calls.ts';
import { button, heading } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

/** Has the activity's next answer come as it does when the API fails to give one of its fields. */
function failOnce(page, field) {
  async function spoil(route) {
    const { data } = await (await route.fetch()).json();
    const errors = [
      { message: 'Away', path: ['activity', field], extensions: { code: 'UNAVAILABLE' } },
    ];
    await route.fulfill({
      json: { data: { ...data, activity: { ...data.activity, [field]: null } }, errors },
    });
  }
  return intercept(page, 'ActivityPageQuery', spoil, { times: 1 });
}

test('an application that failed to load is not shown as none, and its panel can be tried again', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request);
  const { email } = await addApplicant(request, activity, 'Unlucky');
  const page = await open({ email });
  await failOnce(page, 'viewerEnrollment');
  await page.goto(`/activities/${activity.id}`);

  const failure = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
  await expect(failure).toContainText('The service cannot be reached right now.');
  await expect(heading(page, 'Description')).toBeVisible();
  await expect(button(page, 'Apply')).toHaveCount(0);
  await button(failure, 'Try Again').click();
  await expect(heading(page, 'Your application')).toBeVisible();
  await expect(failure).toHaveCount(0);
});

test('a failed field that is truly empty is shown as empty once it loads', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request);
  const page = await open({ role: 'Student' });
  await failOnce(page, 'viewerEnrollment');
  await page.goto(`/activities/${activity.id}`);
  await button(page, 'Try Again').click();
  await expect(button(page, 'Apply')).toBeVisible();
});
