import { GRADES } from '#tests/support/activities.ts';
import { actAs, addActivity, addApplicant, addBadge, endingToday } from './support/arrange.ts';
import { button, choose, field, heading, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

test('from attendance through bulk issue to the wallet, verification and revocation', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request, endingToday());
  await addBadge(request, activity);
  const people = [
    await addApplicant(request, activity, 'Ștefan'),
    await addApplicant(request, activity, 'Gökçe'),
  ];
  const [holder] = people;
  const [coordinator, student, employer] = [
    await open({ role: 'ActivityCoordinator' }),
    await open(holder),
    await open(),
  ];
  const verify = async (name, buffer) => {
    await employer.goto('/verify');
    await employer
      .locator('input[type=file]')
      .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    return employer.getByRole('main').getByRole('alert');
  };

  await coordinator.goto(`/dashboard/applicants?activityId=${activity.id}`);
  for (const { fullName } of people) {
    await button(row(coordinator, fullName), 'Confirm participation').click();
    await expect(button(row(coordinator, fullName), 'Issue the badge')).toBeVisible();
  }
  await link(coordinator, 'Issue to all participants').click();
  await choose(coordinator, 'Quality education', '2/5 Knowledge');
  await choose(coordinator, 'Climate action', '4/5 Action');
  await button(coordinator, 'Sign and issue').click();
  await expect(coordinator.getByText('Issued: 2 of 2.')).toBeVisible();

  await student.goto('/digitalWallet');
  await expect(student.getByRole('img', { name: 'Climate action: 4/5 Action' })).toBeVisible();
  await student.getByRole('switch').click();
  await expect(student.getByRole('switch')).toBeChecked();
  await link(student, activity.title).click();
  await expect(link(student, 'Add to LinkedIn')).toHaveAttribute('href', /certId=asr_/);
  expect((await download(student, 'Certificate (PDF)')).toString('latin1', 0, 5)).toBe('%PDF-');
  const png = await download(student, 'Badge image (PNG)');

  await expect(await verify('notes.json', Buffer.from('{}'))).toContainText('holds no badge');
  await expect(await verify('badge.png', png)).toContainText('This alliance issued it.');
  await link(employer, 'See the badge').click();
  await field(employer, 'E-mail address').fill(holder.email);
  await button(employer, 'Check').click();
  await expect(employer.getByText('This address belongs to the holder.')).toBeVisible();

  const pdf = await download(student, 'Certificate (PDF)');
  await expect(await verify('certificate.pdf', pdf)).toContainText('This alliance issued it.');
  await expect(employer.getByRole('img', { name: 'The badge’s true picture' })).toBeVisible();

  const firstAddress = student.url();
  await (
    await actAs(request, { role: 'ActivityCoordinator' })
  )('assertionReissue', { id: firstAddress.split('/').at(-1), reason: 'A grade.', grades: GRADES });
  await employer.goto(firstAddress);
  await expect(employer.getByRole('alert')).toContainText(/Replaced.*Ask its holder/);
  await student.reload();
  await link(student, 'See the corrected badge').click();
  await expect(link(student, 'Add to LinkedIn')).toBeVisible();

  await link(coordinator.getByRole('main'), 'Issued badges').last().click();
  await button(row(coordinator, holder.fullName), 'Revoke').click();
  await field(coordinator, 'Reason').fill('Issued by mistake.');
  await button(coordinator, 'Revoke the badge').click();
  await expect(row(coordinator, holder.fullName)).toContainText(['Revoked', 'Revoked']);
  await expect(await verify('badge.png', png)).toContainText('The issuer has revoked this badge.');
});

test('an approved badge is amended, and its approver sees the change', async ({
  open,
  request,
}) => {
  const activity = await addActivity(request);
  await addBadge(request, activity);
  const [coordinator, approver] = [
    await open({ role: 'ActivityCoordinator' }),
    await open({ role: 'OfferApprover' }),
  ];

  await coordinator.goto(`/dashboard/activities/${activity.id}/view`);
  await link(coordinator, 'Amend the badge').click();
  await field(coordinator, 'Type of assessment').fill('An oral exam');
  await button(coordinator, 'Propose the changes').click();
  await expect(heading(coordinator, activity.title).first()).toBeVisible();

  await approver.goto(`/dashboard/pendingBadges?sDGs=ClimateAction&titlePattern=${activity.title}`);
  await expect(row(approver, activity.title)).toContainText('An oral exam');
  await row(approver, activity.title)
    .getByRole('button', { name: /^Approve/ })
    .click();
  await expect(row(approver, activity.title)).toHaveCount(0);
  await approver.goto(`/activities/${activity.id}`);
  await expect(approver.getByRole('main')).toContainText('An oral exam');
});

test('the demo’s student is told to secure their account, and shows badges on their profile', async ({
  open,
}) => {
  const [student, visitor] = [await open({ role: 'Student' }), await open()];
  await student.goto('/digitalWallet');
  await expect(student.getByRole('note').getByRole('link')).toHaveAttribute(
    'href',
    '/profile?tab=account',
  );

  await student.goto('/profile');
  await visitor.goto(await student.locator('a[href^="/profile/usr_"]').getAttribute('href'));
  await expect(heading(visitor, 'Badges')).toBeVisible();
  await visitor.locator('a[href^="/badge/"]').first().click();
  await expect(visitor.getByText('Verified', { exact: true })).toBeVisible();
});
