import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { dayIn } from '#domain/platform/time.ts';
import { zipOf } from '#tests/support/zip.ts';
import { button, field, heading, link, row } from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';
import { keyboard, mouse } from './support/hands.ts';
import { textsIn } from './support/texts.ts';

// The activity lasts one day, today, so that attendance can be marked without waiting. Its zone is
// one where that day has hours left to run.
const now = new Date();
const ZONE = now.getUTCHours() < 12 ? 'Atlantic/Reykjavik' : 'Pacific/Honolulu';
const TODAY = dayIn(ZONE, now.toISOString());

for (const { language, means, press, check, fill, choose, typeDate } of [
  { language: 'en', means: 'keyboard', ...keyboard },
  { language: 'ro', means: 'mouse', ...mouse },
]) {
  test(`from sign-up to a verified badge, in ${language}, by ${means}`, async ({
    open,
    request,
  }) => {
    const t = textsIn(language);
    const { uploadBytes = 200 } = test.info().project.metadata;
    const work = zipOf('w'.repeat(uploadBytes - zipOf('').length));
    const unique = `${language}${Date.now()}`;
    const [email, title] = [`stefan.${unique}@demo.example`, `Școală de vară ${unique}`];
    const student = await open({ language });
    const coordinator = await open({ language, role: 'ActivityCoordinator' });

    await test.step('a visitor registers, confirms and signs in', async () => {
      await student.goto('/');
      await press(link(student, t('signIn')));
      await press(button(student, t('accounts:register.link')));
      await fill(student, {
        [t('accounts:name')]: 'Ștefan',
        [t('accounts:surname')]: 'Țurcanu',
        [t('accounts:email')]: email,
        [t('accounts:password')]: 'short',
      });
      await press(button(student, t('accounts:register.submit')));
      await expect(field(student, t('accounts:password'))).toHaveAccessibleDescription(
        t('errors:PASSWORD_TOO_SHORT', { value: 8 }),
      );
      await expect(field(student, t('accounts:password'))).toBeFocused();
      await fill(student, { [t('accounts:password')]: DEMO_PASSWORD });
      await press(button(student, t('accounts:register.submit')));

      const mail = await mailTo(request, email);
      expect(mail.headers['Content-Language']).toBe(language);
      await student.goto(/http\S+/.exec(mail.text)[0]);
      await press(button(student, t('accounts:confirm.submit')));
      await fill(student, {
        [t('accounts:email')]: email,
        [t('accounts:password')]: DEMO_PASSWORD,
      });
      await press(button(student, t('accounts:signIn.submit')));
      await expect(button(student, t('accountMenu', { name: 'Ștefan Țurcanu' }))).toBeVisible();
    });

    await test.step('they find and join a community', async () => {
      await press(link(student.getByRole('banner'), t('pages.communities')));
      await fill(student, { [t('communities:search')]: 'stiinta' });
      await expect(heading(student, t('list.count', { count: 1 }))).toBeVisible();
      await press(link(student, 'Știință deschisă: Open Science'));
      await press(button(student, t('communities:join.open')));
      await check(student.getByRole('dialog').getByRole('checkbox'));
      await press(button(student, t('communities:join.submit')));
      await expect(student.getByText(t('communities:standing.Accepted'))).toBeVisible();
    });

    await test.step('a coordinator submits an activity and its badge', async () => {
      const label = (name) => t(`activities:fields.${name}`);
      await coordinator.goto('/dashboard/activities');
      await press(link(coordinator, t('activities:create')));
      await fill(coordinator, {
        [label('title')]: title,
        [label('description')]: 'Two **weeks** in a day.',
        [label('ectsCredits')]: '2,5',
      });
      await choose(coordinator, label('communityId'), 'Global community');
      await choose(coordinator, label('offerType'), t('vocabulary:offerType.SeasonalSchool'));
      await choose(coordinator, t('goals'), t('vocabulary:sdg.ClimateAction'));
      await choose(
        coordinator,
        label('participationMode'),
        t('vocabulary:participationMode.Remote'),
      );
      await choose(coordinator, label('languages'), t('vocabulary:language.Romanian'));
      await choose(coordinator, label('timeZone'), ZONE);
      for (const name of ['periodStartDate', 'periodEndDate', 'offerStartDate', 'offerEndDate'])
        await typeDate(coordinator, label(name), TODAY);

      await press(button(coordinator, t('review.submit')));
      await expect(field(coordinator, label('shortDescription'))).toHaveAccessibleDescription(
        t('errors:REQUIRED', { field: label('shortDescription') }),
      );
      await fill(coordinator, { [label('shortDescription')]: 'A short school.' });
      await press(button(coordinator, t('review.submit')));

      await press(link(coordinator, t('badges:create')));
      await fill(coordinator, {
        [t('badges:fields.criteria')]: 'Attend.',
        [t('badges:fields.description')]: 'Completed the school.',
      });
      await press(button(coordinator, t('review.submit')));
      await expect(coordinator.getByText(t('vocabulary:approval.PendingApproval'))).toHaveCount(2);
    });

    await test.step('an approver approves both', async () => {
      const approver = await open({ language, role: 'OfferApprover' });
      for (const list of ['pendingActivities', 'pendingBadges']) {
        await approver.goto(`/dashboard/${list}?titlePattern=${unique}`);
        await press(button(row(approver, title), t('review.approve')));
        await expect(approver.getByText(t('review.empty'))).toBeVisible();
      }
    });

    await test.step('the student finds the activity and applies', async () => {
      await press(link(student.getByRole('banner'), t('pages.activities')));
      await expect(student.getByRole('heading', { level: 1 })).toHaveText(t('pages.activities'));
      await fill(student, { [t('activities:search')]: `scoala de vara ${unique}` });
      await expect(heading(student, t('list.count', { count: 1 }))).toBeVisible();
      await press(link(student, title));
      await press(button(student, t('enrollments:apply.open')));

      const dialog = student.getByRole('dialog');
      const pick = async (name, buffer) => {
        const [chooser] = await Promise.all([
          student.waitForEvent('filechooser'),
          press(button(dialog, t('form.chooseFile'))),
        ]);
        await chooser.setFiles({ name, buffer, mimeType: 'application/zip' });
      };
      await fill(dialog, { [t('enrollments:reason')]: 'Vreau să învăț.' });
      await pick('fake.zip', Buffer.from('not an archive'));
      await expect(dialog).toContainText(t('errors:FILE_TYPE', { allowedTypes: 'ZIP' }));
      await pick('Lucrări.zip', work);
      await expect(dialog).toContainText('Lucrări.zip');
      await press(button(dialog, t('enrollments:apply.submit')));
      await expect(dialog).toContainText(t('errors:TERMS_NOT_ACCEPTED'));
      await check(dialog.getByRole('checkbox'));
      await press(button(dialog, t('enrollments:apply.submit')));
      await expect(
        student.getByText(t('enrollments:state.Applied'), { exact: true }),
      ).toBeVisible();
    });

    await test.step('the coordinator accepts, confirms participation and issues the badge', async () => {
      await coordinator.goto(`/dashboard/applicants?activityNamePattern=${unique}`);
      const applicant = row(coordinator, 'Ștefan Țurcanu');
      await press(button(applicant, t('table.details', { name: 'Ștefan Țurcanu' })));
      const panel = coordinator.getByRole('dialog');
      const [download] = await Promise.all([
        coordinator.waitForEvent('download'),
        press(link(panel, 'Lucrări.zip')),
      ]);
      const received = Buffer.concat(await (await download.createReadStream()).toArray());
      expect(received.equals(work)).toBe(true);
      await press(button(panel, t('close')));
      await expect(panel).toBeHidden();

      const bell = student.getByRole('banner').locator('a[href="/notifications"]');
      const silent = await bell.getAttribute('aria-label');
      await press(button(applicant, t('enrollments:accept.action')));
      await expect(bell).not.toHaveAttribute('aria-label', silent);
      await press(button(applicant, t('enrollments:attendance.participated')));
      await press(button(applicant, t('assertions:issue.action')));
      await choose(
        coordinator,
        t('vocabulary:sdg.ClimateAction'),
        `4/5 ${t('vocabulary:level.Action')}`,
      );
      await press(button(coordinator, t('assertions:issue.submit')));
      await expect(applicant).toContainText(t('enrollments:state.Awarded'));
    });

    await test.step('it is in the wallet, and a stranger sees it verified', async () => {
      await press(button(student, t('accountMenu', { name: 'Ștefan Țurcanu' })));
      await press(student.getByRole('menuitem', { name: t('pages.digitalWallet') }));
      const address = await link(student, title).getAttribute('href');
      expect(address).toMatch(/^\/badge\/asr_/);

      const stranger = await open({ language });
      await stranger.goto(address);
      await expect(
        stranger.getByRole('alert').filter({ hasText: 'Open Badges 3.0' }),
      ).toContainText(t('assertions:verification.Valid.text'));
      await expect(stranger.getByRole('main')).toContainText('Ștefan Țurcanu');
      await expect(stranger.getByRole('main')).toContainText(`4/5 ${t('vocabulary:level.Action')}`);
    });
  });
}
