import { LIMITS } from '#domain/platform/limits.ts';
import { actAs, addActivity, inDays } from './support/arrange.ts';
import { button, field } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

test('the longest timetable stays whole after an edit, and a deletion says which week', async ({
  open,
  request,
}) => {
  const { id } = await addActivity(request, {
    timeZone: 'Europe/Paris',
    periodEndDate: inDays(400),
  });
  const organiser = await actAs(request, { role: 'ActivityCoordinator' });
  const days = [20, 21, 22, 23];
  for (const day of days)
    await organiser('meetingAdd', {
      activityId: id,
      title: 'Laboratory',
      date: inDays(day),
      startTime: '10:00',
      endTime: '11:00',
      location: 'Room 1',
      repeatWeeklyUntil: inDays(day + 7 * (LIMITS.meetings / days.length - 1)),
    });
  const page = await open({ role: 'ActivityCoordinator', timezoneId: 'Europe/Paris' });
  await page.goto(`/dashboard/activities/${id}/timetable`);
  await button(page, 'Edit').nth(150).click();
  await field(page, 'Room').fill('Annexe');
  await button(page, 'Save').click();
  await expect(page.getByText('· Annexe')).toBeInViewport();
  await expect(button(page, 'Edit')).toHaveCount(LIMITS.meetings);

  await button(page, 'Delete').nth(days.length).click();
  const secondWeek = inDays(27).split('-').toReversed().join('/');
  await expect(page.getByRole('dialog')).toContainText(`Laboratory · ${secondWeek} 10:00`);
});
