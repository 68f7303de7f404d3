import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, addApplicant, signUp, unique } from './support/arrange.ts';
import {
  button,
  choosePerson,
  field,
  heading,
  link,
  openPanel,
  row,
  toast,
  typeDate,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const COORDINATOR = { role: 'ActivityCoordinator' };
const dialogOf = (page) => page.getByRole('dialog');

async function confirm(page, name) {
  await button(page, name).click();
  await button(dialogOf(page), name).click();
}

test('a guest is invited twice, accepts the terms, and learns of a change and of the cancellation', async ({
  open,
  request,
}) => {
  const [activity, guest] = [await addActivity(request), await signUp(request, 'Ion')];
  const desk = await open(COORDINATOR);
  await desk.goto(`/dashboard/applicants?activityId=${activity.id}&sortField=ApplicantName`);
  await button(desk, 'Invite someone').click();
  await choosePerson(desk, 'Person', guest.fullName);
  await button(desk, 'Offer a place').click();
  await button(await openPanel(desk, guest.fullName), 'Send the offer again').click();
  await expect(toast(desk, 'The offer is sent again, with a new deadline.')).toBeVisible();

  const page = await open({ email: guest.email, timezoneId: 'Asia/Tokyo' });
  await page.goto(`/activities/${activity.id}`);
  const [deadline] = /[\d/]{10} [\d:]{5} \(\S+\)/.exec(
    await page.getByText(/^Answer by/).innerText(),
  );
  const latestOffer = async () => (await mailTo(request, guest.email, 'Confirm your place')).text;
  await expect.poll(latestOffer).toContain(deadline);
  await button(page, 'Confirm my place').click();
  await dialogOf(page).getByRole('checkbox').check();
  await button(dialogOf(page), 'Confirm my place').click();
  await expect(page.getByText('Enrolled', { exact: true })).toBeVisible();

  const [coordinator, approver] = [
    await actAs(request, COORDINATOR),
    await actAs(request, { role: 'OfferApprover' }),
  ];
  const change = async (by, name, fields) => {
    const current = await coordinator.ask(`{ activity(id: "${activity.id}") { id version } }`);
    await by(name, { ...versionOf(current.activity), ...fields });
  };
  await change(coordinator, 'activityAmend', { location: 'Aula' });
  await change(approver, 'activityApproveAmendment');
  await change(coordinator, 'activityCancel', { reason: 'No room.' });
  await page.goto('/notifications');
  await expect(page.getByRole('main')).toContainText('Location: Aula (before: not set)');
  await page.goto('/myActivities');
  await expect(row(page, activity.title)).toContainText('Activity cancelled');
  await expect(row(page, activity.title)).not.toContainText(/Enrolled|Withdraw/);
  await desk.goto(`/dashboard/activities/${activity.id}/view`);
  await expect(desk.getByRole('main')).toContainText('Cancelled');
  await expect(desk.getByText('Approved', { exact: true })).toBeHidden();
});

test('a full activity promises a waiting list only where applying joins one', async ({
  open,
  request,
}) => {
  const page = await open();
  const queueing = await addActivity(request, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  await addApplicant(request, queueing, 'Ana');
  await page.goto(`/activities/${queueing.id}`);
  await expect(page.getByRole('main')).toContainText('Full: waiting list');

  const deciding = await addActivity(request, {
    applicationFlow: 'OwnerApproval',
    maximumEnrollments: 1,
  });
  const coordinator = await actAs(request, COORDINATOR);
  const { viewer } = await coordinator.ask('{ viewer { id } }');
  await coordinator('enrollmentInvite', { activityId: deciding.id, userId: viewer.id });
  await page.goto(`/activities/${deciding.id}`);
  await expect(page.getByRole('main')).toContainText('Full: you can still apply');
});

test('a rejected activity is revised, and its editors warn of dates that have passed', async ({
  open,
  request,
}) => {
  const externalId = unique();
  const draft = await addActivity(request, { isDraft: true, externalId });
  const { activity } = await (
    await actAs(request, COORDINATOR)
  )('activitySubmit', versionOf(draft), 'activity { id version }');
  await (
    await actAs(request, { role: 'OfferApprover' })
  )('activityReject', { ...versionOf(activity), reason: 'Wrong dates.' });

  const [page, other] = [await open(COORDINATOR), await open(COORDINATOR)];
  await other.goto(`/dashboard/activities/${activity.id}/view`);
  await expect(button(other, 'Revise')).toBeVisible();
  await page.goto(`/dashboard/activities/${activity.id}/view`);
  await button(page, 'Revise').click();
  await expect(field(page, 'External identifier')).toHaveValue(externalId);
  const warning = page.getByText('These dates are in the past');
  await expect(warning).toBeHidden();
  await typeDate(page, 'Last day', '2020-05-01');
  await expect(warning).toBeVisible();

  await button(other, 'Revise').click();
  await expect(toast(other, 'This is not possible in the item’s current state.')).toBeVisible();
  await link(other, 'See the revision').click();
  await link(other, 'Create a badge').click();
  await other.getByRole('checkbox', { name: 'The badge expires' }).check();
  await typeDate(other, 'Last valid day', '2020-05-01');
  await expect(other.getByText('This day has passed')).toBeVisible();
});

test('a key’s last valid day is the one that was chosen, in any reader’s zone', async ({
  open,
  request,
}) => {
  const name = `Records ${unique()}`;
  const admin = await actAs(request, { role: 'Admin' });
  await admin('serviceKeyCreate', { name, scopes: ['ReadCatalogue'], expiryDate: '2099-12-31' });
  const page = await open({ role: 'Admin', timezoneId: 'Asia/Tokyo' });
  await page.goto('/dashboard/serviceKeys');
  await expect(row(page, name)).toContainText('Valid until 31/12/2099');
});

test('a pending change of address is cancelled', async ({ open, request }) => {
  const [person, email] = [await signUp(request, 'Ana'), `${unique()}@demo.example`];
  await (
    await actAs(request, person)
  )('accountRequestEmailChange', { email, actualPassword: DEMO_PASSWORD });
  const page = await open({ email: person.email });
  await page.goto('/profile?tab=account');
  await expect(page.getByRole('main')).toContainText(email);
  await button(page, 'Cancel the change').click();
  await expect(page.getByRole('main')).not.toContainText(email);
});

test('an Admin removes a mistaken institution, and reads whose role was removed', async ({
  open,
  request,
}) => {
  const admin = await actAs(request, { role: 'Admin' });
  const name = `Mistake ${unique()}`;
  const place = {
    city: 'Arad',
    country: 'RO',
    latitude: 46,
    longitude: 21,
    timeZone: 'Europe/Bucharest',
  };
  const { institution } = await admin(
    'institutionCreate',
    { ...place, name, domain: `${unique()}.example` },
    'institution { id }',
  );
  const page = await open({ role: 'Admin' });
  await page.goto(`/dashboard/institutions/${institution.id}`);
  await page.getByRole('combobox', { name: 'Time zone' }).fill('york, new');
  await expect(page.getByRole('option')).toHaveText(['America/New_York']);
  await page.keyboard.press('Escape');
  await confirm(page, 'Remove the institution');
  await expect(heading(page, 'Institutions')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(name);

  const person = await signUp(request, 'Mira');
  const { viewer } = await (await actAs(request, person)).ask('{ viewer { id } }');
  for (const command of ['userRoleGrant', 'userRoleDelete'])
    await admin(command, { userId: viewer.id, userRole: 'Student' });
  await page.goto('/dashboard/audit?kind=role&action=deleted');
  await expect(row(page, person.fullName)).toContainText(`${person.fullName} · Student`);
});

test('the FAQ is searched by the same rule as everything else', async ({ open, request }) => {
  const word = unique();
  const editor = await actAs(request, { role: 'CommunicationAdmin' });
  const both = (text) => ({ en: text, ro: text });
  const { topic } = await editor(
    'faqTopicSave',
    { name: both(`Rooms ${word}`), order: 99 },
    'topic { id }',
  );
  await editor('faqQuestionSave', {
    topicId: topic.id,
    order: 1,
    question: both(`Where is Işık Hall ${word}?`),
    answer: both('Upstairs.'),
  });
  const page = await open();
  await page.goto(`/faq?${new URLSearchParams({ pattern: `${word}, "isik hall"` }).toString()}`);
  await expect(page.getByRole('main')).toContainText(`Where is Işık Hall ${word}?`);
  await page.getByRole('main').getByRole('searchbox').fill(`${word} "hall isik"`);
  await expect(page.getByRole('main')).not.toContainText('Işık');
});
