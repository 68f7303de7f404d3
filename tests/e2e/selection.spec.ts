import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, signUp } from './support/arrange.ts';
import {
  button,
  choose,
  choosePerson,
  field,
  fill,
  heading,
  link,
  openPanel,
  row,
  toast,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';
import { addHomeOfficer, addPartnerPerson, PARTNER } from './support/programme.ts';

const PHONE = { width: 360, height: 740 };
const CV = {
  name: 'cv.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.7 a curriculum'),
};
const WHY = 'Why do you want to take part?';
const LEVEL = 'Your level in the working language';

const dialogOf = (page) => page.getByRole('dialog').last();
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

test('a joint programme goes from its form to confirmed places', async ({ open, request }) => {
  test.setTimeout(480_000);
  const draft = await addActivity(request, {
    isDraft: true,
    maximumEnrollments: 2,
    applicationFlow: 'MutualApproval',
    asksReason: false,
  });
  const [ana, bob, officer] = [
    await addPartnerPerson(request, 'Ana'),
    await addPartnerPerson(request, 'Bob'),
    await addHomeOfficer(request),
  ];
  const reviewers = [await signUp(request, 'Rita'), await signUp(request, 'Radu')];
  const desk = await open({ role: 'ActivityCoordinator', hasSteps: true });
  const page = `/activities/${draft.id}`;

  await test.step('the coordinator builds the form, the quota and the committee', async () => {
    await desk.goto(`/dashboard/activities/${draft.id}/edit`);
    await button(desk, '4. Form and selection').click();
    await choose(desk, 'Only for these study levels', 'Master');
    await desk
      .getByRole('checkbox', { name: 'The home university must confirm each applicant' })
      .check();
    await button(desk, 'Add the academic set').click();
    await button(desk, 'Add the travel set').click();
    await button(desk, 'Add a question').click();
    await button(desk, '6. Finish').click();
    await expect(desk.getByText('Everything that approval needs is there.')).toBeVisible();
    await button(desk, 'Submit for approval').click();
    await expect(desk.getByText('Question is mandatory')).toBeVisible();
    await button(desk, 'Remove: Question 8').click();
    await button(desk, 'Submit for approval').click();

    await tab(desk, 'Quotas').click();
    await button(desk, 'Add a quota').click();
    await choosePerson(desk, 'University', PARTNER.name);
    await fill(desk, { Places: '3' });
    await button(desk, 'Save').click();
    await expect(desk.getByText('need 3 places')).toBeVisible();
    await fill(desk, { Places: '1' });
    await button(desk, 'Save').click();
    await expect(desk.getByText(`${PARTNER.name}: 0 of 1`)).toBeVisible();

    await tab(desk, 'Committee').click();
    for (const { fullName } of reviewers) await choosePerson(desk, 'Reviewers', fullName);
    await Promise.all([
      desk.waitForResponse((answer) => 'idempotency-key' in answer.request().headers()),
      button(desk, 'Save').click(),
    ]);
    const approver = await actAs(request, { role: 'OfferApprover' });
    await approver(
      'activityApprove',
      versionOf((await approver.ask(`{ activity(id: "${draft.id}") { id version } }`)).activity),
    );
    await mailTo(request, reviewers[1].email, 'selection committee');
  });

  const phone = await open({ email: ana.email, viewport: PHONE });
  await test.step('an applicant begins on a laptop, and applies on a phone', async () => {
    const laptop = await open({ email: ana.email });
    await laptop.goto(page);
    await expect(button(laptop, 'Apply')).toHaveCount(0);
    await link(laptop, 'Open my profile').click();
    await choose(laptop, 'Study level', 'Master');
    await button(laptop, 'Save').click();
    await expect(toast(laptop, 'Your changes are saved.')).toBeVisible();
    await laptop.goto(page);
    await button(laptop, 'Apply').click();
    await expect(dialogOf(laptop)).toContainText('So will their selection committee.');
    await fill(laptop, { [WHY]: 'I study rivers.' });
    await laptop.getByRole('group', { name: 'Your CV' }).locator('input').setInputFiles(CV);
    await expect(dialogOf(laptop)).toContainText('cv.pdf');
    await laptop.reload();
    await button(laptop, 'Apply').click();
    await expect(field(laptop, WHY)).toHaveValue('I study rivers.');
    await expect(laptop.getByRole('group', { name: 'Your CV' })).toContainText(
      'Your file is attached.',
    );
    await button(laptop, 'Save for later').click();
    await expect(laptop.getByRole('dialog')).toHaveCount(0);

    await phone.goto(page);
    await button(phone, 'Apply').click();
    await expect(field(phone, WHY)).toHaveValue('I study rivers.');
    await dialogOf(phone).getByRole('checkbox').check();
    await button(phone, 'Send my application').click();
    await expect(phone.getByText(`${LEVEL} is mandatory`)).toBeVisible();
    await choose(phone, LEVEL, 'C1');
    await button(phone, 'Send my application').click();
    await expect(phone.getByText('Waiting for the home university')).toBeVisible();

    const other = await actAs(request, bob);
    await other('userUpdate', {
      ...versionOf((await other.ask('{ viewer { id version } }')).viewer),
      studyLevel: 'Master',
    });
    const { response } = await (
      await request.post('/files?purpose=AnswerFile&name=cv.pdf', {
        data: CV.buffer,
        headers: { authorization: `Bearer ${other.token}` },
      })
    ).json();
    await other('enrollmentApply', {
      activityId: draft.id,
      acceptedTerms: true,
      answers: [
        { key: 'motivation', values: ['Curious.'] },
        { key: 'languageLevel', values: ['B2'] },
        { key: 'cv', fileId: response.fileId },
      ],
    });
  });

  await test.step('the home university confirms both at once', async () => {
    const home = await open({ email: officer.email });
    const { text } = await mailTo(request, officer.email, draft.title);
    await home.goto(/http\S+ourStudents\S+/.exec(text)[0]);
    const bar = home.getByRole('group', { name: 'Selected rows' });
    await bar.getByRole('checkbox').check();
    await button(bar, 'Confirm').click();
    await expect(dialogOf(home)).toContainText('Applications selected: 2.');
    await button(dialogOf(home), 'Confirm').click();
    await expect(row(home, 'Confirmed by the home university')).toHaveCount(2);
  });

  await test.step('two reviewers score, each before seeing the other', async () => {
    for (const [index, { email }] of reviewers.entries()) {
      const reviewer = await open({ email });
      await reviewer.goto('/dashboard/reviews');
      for (const { fullName, mark } of [
        { ...ana, mark: 9 - 2 * index },
        { ...bob, mark: 5 },
      ]) {
        await expect(row(reviewer, fullName)).not.toContainText('scores:');
        await button(row(reviewer, fullName), 'Give a score').click();
        await expect(link(dialogOf(reviewer), 'cv.pdf')).toBeVisible();
        await fill(reviewer, { Overall: String(mark) });
        await button(reviewer, 'Save').click();
        await expect(row(reviewer, fullName)).toContainText(`scores: ${index + 1}`);
      }
    }
  });

  await test.step('the coordinator fills the quota from the ranking', async () => {
    await desk.reload();
    await expect(desk.getByRole('note')).toContainText('Next: fill the places');
    await button(desk, 'Fill the places').click();
    await expect(dialogOf(desk).getByRole('row')).toContainText([
      'Applicant',
      /Ana.*8\.0A place/,
      /Bob.*5\.0Waiting list/,
    ]);
    await button(desk, 'Fill them and tell everyone').click();
    await expect(row(desk, ana.fullName)).toContainText('Place offered8.0 scores: 2, spread: 2.0');
    await expect(row(desk, bob.fullName)).toContainText(/Waiting list: no\. 1.*Quota full/);
  });

  await test.step('rows stay dense beside answer columns, and clearing filters stays in the workspace', async () => {
    await desk.goto(
      `/dashboard/applicants?activityId=${draft.id}&states=Waiting&columns=motivation&columns=languageLevel&columns=cv`,
    );
    await expect(button(row(desk, bob.fullName), 'Move to the front')).toBeVisible();
    expect((await row(desk, bob.fullName).boundingBox()).height).toBeLessThan(80);
    await button(desk, 'Clear filters').click();
    await expect(row(desk, ana.fullName)).toBeVisible();
    await expect(tab(desk, 'Quotas')).toBeVisible();
  });

  await test.step('the applicant confirms and answers the travel questions, which only organisers read', async () => {
    await phone.reload();
    await button(phone, 'Confirm my place').click();
    await button(phone, 'Questions for participants').click();
    await fill(phone, {
      'Your dietary needs': 'Vegan',
      'Whom to call in an emergency': 'Ion, 0700',
    });
    await button(phone, 'Save').click();
    await expect(phone.getByRole('dialog')).toHaveCount(0);

    await desk.reload();
    await choose(desk, 'Answers as columns', 'Your dietary needs');
    await desk.keyboard.press('Escape');
    await expect(row(desk, ana.fullName)).toContainText(/Enrolled.*Vegan/);
    const panel = await openPanel(desk, ana.fullName);
    await expect(panel).toContainText(`confirmed by the home university · ${officer.fullName}`);
    await expect(link(panel, 'cv.pdf')).toBeVisible();
    await button(panel, 'Reject').click();
    await expect(dialogOf(desk)).toContainText(
      'This person is enrolled, and will lose their place.',
    );
  });
});

test('a talk is made in four steps, and joined with one tap and the terms', async ({
  open,
  request,
}) => {
  const desk = await open({ role: 'ActivityCoordinator', hasSteps: true });
  await desk.goto('/dashboard/activities/create');
  await choose(desk, 'Type', 'Talk');
  await button(desk, '3. Applying').click();
  await expect(
    desk.getByRole('checkbox', { name: 'Ask applicants for their reason' }),
  ).not.toBeChecked();
  await button(desk, 'Next: Finish').click();
  await expect(heading(desk, 'Before you submit')).toBeVisible();
  await button(desk, 'Fill in: First day').click();
  await expect(heading(desk, 'When and where')).toBeVisible();

  const talk = await addActivity(request, {
    offerType: 'Talk',
    applicationFlow: 'AutoEnrollment',
    asksReason: false,
  });
  const phone = await open({ role: 'Student', viewport: PHONE });
  await phone.goto(`/activities/${talk.id}`);
  await button(phone, 'Apply').click();
  await dialogOf(phone).getByRole('checkbox').check();
  await expect(dialogOf(phone).getByRole('textbox')).toHaveCount(0);
  await button(phone, 'Send my application').click();
  await expect(phone.getByText('Enrolled', { exact: true })).toBeVisible();
});
