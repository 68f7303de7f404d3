import { readFileSync } from 'node:fs';
import { ENDED_PROGRAMME } from '#api/demo/content/timetables.ts';
import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, addApplicant, endingToday } from './support/arrange.ts';
import { button, field, fill, link, row, toast } from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const { title } = ENDED_PROGRAMME;
const PHONE = { viewport: { width: 360, height: 740 } };

const dialogOf = (page) => page.getByRole('dialog').last();
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

async function confirm(page, label) {
  await button(page, label).click();
  await button(dialogOf(page), label).click();
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { url: file.url(), text: readFileSync(await file.path(), 'utf8') };
}

test('the demo’s programme goes from its timetable to recognised credits', async ({
  open,
  request,
}) => {
  test.setTimeout(480_000);
  const { ask } = await actAs(request, { role: 'Student' });
  const { viewer, enrollments } = await ask(`{ viewer { name surname email }
    enrollments(filter: { activityNamePattern: "${title}" }) { nodes { activity { id } } } }`);
  const name = `${viewer.name} ${viewer.surname}`;
  const desk = await open({ role: 'ActivityCoordinator' });
  const [mark, credits] = ['Mark', 'Credits earned'].map((each) => field(desk, `${each}: ${name}`));

  await test.step('the organiser goes from the timetable to confirming who took part', async () => {
    await desk.goto(`/dashboard/activities/${enrollments.nodes[0].activity.id}/timetable`);
    await expect(desk.getByText('Mapping the shore')).toBeVisible();
    await tab(desk, 'Attendance').click();
    await confirm(desk, 'Confirm participation');
    await expect(desk.getByRole('row', { name })).toContainText('Participated');
  });

  await test.step('bad cells are refused, and a second tab’s edits are merged', async () => {
    await tab(desk, 'Results').click();
    await field(desk, `Result: ${name}`).selectOption('Passed');
    await mark.fill('11');
    await credits.fill('4,5');
    await button(desk, 'Save drafts').click();
    await expect(row(desk, name)).toContainText('“11” is not on this activity’s scale: 1–10');
    await expect(row(desk, name)).toContainText('the activity’s credits at most (4)');
    await mark.fill('8,5');
    await credits.fill('3');

    const second = await desk.context().newPage();
    await second.goto(desk.url());
    await button(second, 'Fill the blanks with Passed').click();
    await button(second, 'Save drafts').click();
    await expect(second.getByText('Without a result: 0')).toBeVisible();
    await second.close();
    await button(desk, 'Save drafts').click();
    await desk.getByRole('button', { name: /^Keep/ }).click();
    await button(desk, 'Save drafts').click();
    await expect(mark).toHaveValue('8.5');
    await expect(desk.getByText('Without a result: 0')).toBeVisible();
  });

  const student = await open({ role: 'Student', ...PHONE });
  const inWallet = student.getByRole('article').filter({ hasText: title }).first();
  await test.step('the student sees nothing until the release, whose answer is lost', async () => {
    await student.goto('/digitalWallet');
    await expect(student.getByText('ECTS earned')).toBeVisible();
    await expect(inWallet).toBeHidden();
    await desk.route('**/graphql', async (route) => {
      if (!route.request().headers()['idempotency-key']) return route.continue();
      await route.fetch();
      return route.abort();
    });
    await confirm(desk, 'Release results');
    await expect(desk.locator('li[data-state=open]', { hasText: 'reached' })).toBeVisible();
    await desk.unrouteAll({ behavior: 'wait' });
    await confirm(desk, 'Release results');
    await expect(toast(desk, 'The results are released.')).toBeVisible();
    await mailTo(request, viewer.email, 'Your result');
    await student.reload();
    await expect(inWallet).toContainText('Passed · mark 8.5 · 3 ECTS');
  });

  const stranger = await open(PHONE);
  await test.step('a stranger verifies the transcript, until a correction replaces it', async () => {
    const { url, text } = await download(student, link(student, `Transcript: ${title}`));
    expect(text).toMatch(/^%PDF/);
    await stranger.goto('/transcript');
    await field(stranger, 'Code').fill(url.split('/').at(-2).toLowerCase());
    await button(stranger, 'Verify').click();
    await expect(stranger.getByRole('main')).toContainText(`${name}This transcript was issued`);

    await button(row(desk, name), 'Correct').click();
    await fill(dialogOf(desk), { 'Credits earned': '4', Reason: 'The report came in.' });
    await button(desk, 'Correct the result').click();
    await expect(toast(desk, 'The result is corrected.')).toBeVisible();
    await stranger.reload();
    await expect(stranger.getByText('a correction replaced it')).toBeVisible();
  });

  await test.step('the home university recognises the credits, and exports its list', async () => {
    const officer = await open({ role: 'AcademicCoordinator' });
    await officer.goto('/dashboard/ourStudents');
    await tab(officer, 'Results').click();
    const listed = row(officer, name).filter({ hasText: title });
    await expect(listed).toContainText(/DEMO-\d+/);
    await listed.getByRole('checkbox').check();
    await confirm(officer, 'Recognise in full');
    await expect(listed).toContainText('Recognised: 4 ECTS');
    const { text } = await download(officer, officer.getByRole('button', { name: 'CSV' }));
    expect(text).toMatch(
      new RegExp(`"${viewer.email}","${title}",.*"Passed",8.5,4,"Recognised",4`),
    );
    await student.reload();
    await expect(inWallet).toContainText('Recognised: 4 ECTS');
    await expect(inWallet).toContainText('Reason: The report came in.');
  });
});

test('typed cells outlast a row that arrives, and turning the page asks first', async ({
  open,
  request,
}) => {
  const { id } = await addActivity(request, endingToday());
  for (const name of ['Ada', 'Bo', 'Cem']) await addApplicant(request, { id }, name);
  const organiser = await actAs(request, { role: 'ActivityCoordinator' });
  const { enrollments } = await organiser.ask(`{
    enrollments(filter: { scope: Managed, activityId: "${id}" }, sortField: ApplicantName) {
      nodes { id version applicant { name surname } } } }`);
  const [first, second, third] = enrollments.nodes;
  await organiser('enrollmentMarkAttendance', { ...versionOf(first), participated: true });

  const page = await open({ role: 'ActivityCoordinator' });
  const cell = (column, { applicant: { name, surname } }) =>
    field(page, `${column}: ${name} ${surname}`);
  await page.goto(`/dashboard/activities/${id}/results?pageSize=2`);
  await cell('Result', first).selectOption('Passed');
  await cell('Credits earned', first).fill('1,5');

  const buffer = Buffer.from(`Application id,Attended\n${second.id},Yes\n${third.id},Yes`);
  await button(page, 'Import attendance').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await expect(button(page, 'Remove')).toBeVisible();
  await button(page, 'Check the file').click();
  await button(page, 'Import').click();
  await expect(cell('Result', second)).toBeVisible();
  await expect(cell('Credits earned', first)).toHaveValue('1,5');

  await page.getByRole('button', { name: /page 2/i }).click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save drafts').click();
  await expect(page.getByText('Without a result: 2 · Drafts: 1')).toBeVisible();
  await expect(cell('Credits earned', first)).toHaveValue('1.5');

  await cell('Result', second).selectOption('Failed');
  await page.getByRole('button', { name: /page 2/i }).click();
  await button(page, 'Leave').click();
  await cell('Result', third).selectOption('Failed');
  await button(page, 'Save drafts').click();
  await expect(page.getByText('Without a result: 1 · Drafts: 2')).toBeVisible();
});
