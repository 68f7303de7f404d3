import readWorkbook from 'read-excel-file/node';
import { actAs, givePassword } from './support/arrange.ts';
import { button, choose, field, firstDatePart, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const PHONE = { width: 360, height: 740 };

async function findProgramme({ ask }) {
  const { activities } = await ask(
    '{ activities(filter: { titlePattern: "Coasts in Transition", activityAvailabilityFilter: Passed }) { nodes { id } } }',
  );
  return activities.nodes[0].id;
}

/**
 * The demo's ended programme, and someone who has yet to answer. Other tests need the demo's Student
 * to stay so, and mark those who came too seldom as absent.
 */
async function findUnanswered(request) {
  const { ask } = await actAs(request, { role: 'ActivityCoordinator' });
  const id = await findProgramme({ ask });
  const { enrollments } = await ask(
    `{ enrollments(filter: { scope: Managed, activityId: "${id}" }, first: 20) { nodes { applicantEmail } } }`,
  );
  const others = enrollments.nodes
    .map(({ applicantEmail }) => applicantEmail)
    .filter((email) => email !== 'student@demo.example');
  await Promise.all(others.map((email) => givePassword(request, email)));
  for (const email of others) {
    const participant = await actAs(request, { email });
    const { activity } = await participant.ask(`{ activity(id: "${id}") {
      viewerEnrollment { viewerCanGiveFeedback ticket { requiredCount occasions { checkedInAt } } } } }`);
    const { viewerCanGiveFeedback, ticket } = activity.viewerEnrollment;
    const attended = ticket.occasions.filter(({ checkedInAt }) => checkedInAt);
    if (viewerCanGiveFeedback && attended.length >= ticket.requiredCount) return { id, email };
  }
  throw new Error('Everyone has answered');
}

test('a participant answers once, and the organiser’s summary does not give it away', async ({
  open,
  request,
}) => {
  const { id, email } = await findUnanswered(request);
  const organiser = await open({ role: 'ActivityCoordinator' });
  await organiser.goto(`/dashboard/activities/${id}/view`);
  await organiser.getByRole('tab', { name: 'Feedback' }).click();
  await expect(organiser.getByText('4 out of 5, from 8 answers')).toBeVisible();

  const page = await open({ email, viewport: PHONE });
  await page.goto(`/activities/${id}`);
  await link(page, 'Give feedback').click();
  await field(page, 'Comment').fill('Only mine is new');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(page, 'Send feedback').click();
  await expect(page.getByText('Rating is mandatory')).toBeVisible();
  await page.getByRole('radio', { name: '1 · Poor' }).check();
  await button(page, 'Send feedback').click();
  await expect(heading(page, 'Thank you')).toBeVisible();
  await other.getByRole('radio', { name: '5 · Excellent' }).check();
  await button(other, 'Send feedback').click();
  await expect(other.getByText(/already given your feedback|Thank you/).first()).toBeVisible();

  await organiser.reload();
  await expect(organiser.getByText('4 out of 5, from 8 answers')).toBeVisible();
  await expect(organiser.getByText('Only mine is new')).toHaveCount(0);
});

test('an approver finds the summary from the activity’s page', async ({ open, request }) => {
  const id = await findProgramme(await actAs(request, { role: 'OfferApprover' }));
  const page = await open({ role: 'OfferApprover' });
  await page.goto(`/activities/${id}`);
  await link(page, 'Read the feedback').click();
  await expect(page.getByText('4 out of 5, from 8 answers')).toBeVisible();
});

test('retyping a part of the report’s date keeps the other parts', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  await page.goto('/dashboard/annualReport?from=2001-10-15&to=2999-01-01');
  await firstDatePart(page, 'From').click();
  await page.keyboard.press('Delete');
  await page.keyboard.type('20', { delay: 300 });
  await expect(page).toHaveURL(/from=2001-10-20/);
});

test('the report draws what its tables hold, and downloads as a workbook', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  await page.goto('/dashboard/annualReport?from=2000-01-01&to=2999-01-01');
  await choose(page, 'Figure to break down', 'Applications');
  const goals = page.locator('section', { has: heading(page, 'Applications: Goal') });
  const bars = goals.locator('.MuiBarChart-element');
  await expect(bars).toHaveCount(12);
  await goals.getByRole('button', { name: /^12 of \d+ are drawn/ }).click();
  await goals.getByText('As a table').click();
  await expect(bars).toHaveCount(await goals.getByRole('rowheader').count());

  const downloading = page.waitForEvent('download');
  await button(page, 'Download the workbook').click();
  const sheets = await readWorkbook(await (await downloading).path());
  const { data } = sheets.find(({ sheet }) => sheet === 'Goal');
  expect(
    data
      .slice(1)
      .map(([goal]) => goal)
      .toSorted(),
  ).toEqual((await goals.getByRole('rowheader').allTextContents()).toSorted());

  await page.goto('/dashboard/annualReport?from=2027-02-01&to=2027-01-01');
  await expect(page.getByText('The range ends before it begins.')).toBeVisible();
});
