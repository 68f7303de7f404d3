import { organisingEndpoints } from '#domain/activities/organising.ts';
import { formEndpoints } from '#domain/forms/contract.ts';
import { selectionEndpoints } from '#domain/selection/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { addStaff } from '#tests/support/people.ts';
import { CRITERIA, score, setCommittee, setQuotas } from '#tests/support/selection.ts';
import { EVERYONE, ORGANISERS, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

// The programme is hosted elsewhere, so the roles that are held at home act for the applicant's university.
const HOSTS = ['organiser', 'Admin'];
const HOME_OFFICERS = ['AcademicCoordinator', 'LocalAdmin'];

export async function rows({ campus, home, staff, people: { organiser, applicant, reviewer } }) {
  const host = await addStaff(campus, { sendNotifications: false });
  const questions = [
    { key: 'why', kind: 'ShortText', label: 'Why?' },
    { key: 'diet', kind: 'ShortText', label: 'Diet', isSensitive: true },
  ];
  async function publishProgramme() {
    const published = await publishActivity(host, { questions, needsHomeConfirmation: true });
    await host.coordinator.call(organisingEndpoints.addCoOrganiser, {
      ...versionOf(published),
      userId: organiser.id,
    });
    await setCommittee(organiser, published, [reviewer]);
    return setQuotas(organiser, published, [[home, 2]]);
  }
  const [programme, other, local] = [
    await publishProgramme(),
    await publishProgramme(),
    await publishActivity(staff),
  ];
  const answers = [
    { key: 'why', values: ['Open answer'] },
    { key: 'diet', values: ['Sensitive answer'] },
  ];
  const [scored, unscored] = [
    await apply(applicant, programme, { answers }),
    await apply(applicant, other),
  ];
  await score(reviewer, scored, [5, 5]);
  await applicant.call(formEndpoints.saveDraft, { activityId: local.id, reason: 'Half a thought' });

  const ofProgramme = { activityId: programme.id };
  const { fingerprint } = await organiser.call(selectionEndpoints.previewFill, ofProgramme);
  const pathOf = async (endpoint) => {
    const { pathname, search } = new URL(
      (await organiser.call(endpoint, { ...ofProgramme, format: 'Csv' })).url,
    );
    return { url: pathname + search };
  };
  const readers = ['applicant', 'reviewer', ...HOSTS, ...HOME_OFFICERS];
  const list = (allowed, scope) =>
    listing('Applications/List', 'applications', allowed, scored, { ...ofProgramme, scope });
  const word = (name, allowed, more) => [
    row(`HomeConfirmations/${name}`, `enrollmentHome${name}`, allowed, {
      ...versionOf(scored),
      ...more,
    }),
    row(`HomeConfirmations/${name}Many`, `enrollmentHome${name}Many`, allowed, {
      items: [versionOf(scored)],
      ...more,
    }),
  ];
  return [
    lookup('Enrollments/GetByIds', null, readers, scored),
    row('Answers/GetByIds', null, readers, { ids: [scored.id] }, { shows: 'Open answer' }),
    row(
      'Answers/GetByIds',
      null,
      ['applicant', ...HOSTS],
      { ids: [scored.id] },
      { shows: 'Sensitive answer' },
    ),
    row('Answers/Edit', 'enrollmentAnswer', ['applicant'], {
      ...versionOf(unscored),
      stage: 'Applying',
      answers,
    }),
    row(
      'Answers/GetDraft',
      'applicationDraft',
      ['applicant'],
      { activityId: local.id },
      { shows: 'Half a thought' },
    ),
    row('Answers/SaveDraft', 'applicationDraftSave', SIGNED_IN, { activityId: local.id }),

    row('Quotas/Set', 'activitySetQuotas', HOSTS, { ...versionOf(programme), quotas: [] }),
    row('Quotas/Release', 'activityReleaseQuotas', HOSTS, versionOf(programme)),

    ...word('Confirm', HOME_OFFICERS),
    ...word('Refuse', HOME_OFFICERS, { reason: 'Exams.' }),
    ...word('Waive', HOSTS),

    lookup('Committees/GetByIds', null, ['reviewer', ...HOSTS], programme),
    row('Committees/Set', 'committeeSet', HOSTS, {
      ...ofProgramme,
      expectedVersion: 1,
      criteria: CRITERIA,
    }),
    lookup('Scores/GetByIds', null, ['reviewer', ...HOSTS], scored),
    row('Scores/Save', 'enrollmentScore', ['reviewer'], { ...versionOf(scored), marks: [1, 2] }),

    lookup('OrganiserTasks/GetByIds', null, HOSTS, programme),
    list(HOSTS, 'Managed'),
    list(HOME_OFFICERS, 'HomeStudents'),
    list(['reviewer'], 'Reviewing'),
    row(
      'Applications/GetHistory',
      'applicationHistory',
      HOSTS,
      { enrollmentId: scored.id },
      { shows: 'homeAsked' },
    ),
    row('Applications/PreviewFill', 'fillPlan', HOSTS, ofProgramme, { shows: fingerprint }),
    row('Applications/Fill', 'activityFillPlaces', HOSTS, { ...ofProgramme, fingerprint }),
    // Anyone may ask, and the file holds only what they may read.
    row('Applications/Export', 'applicationExport', SIGNED_IN, { format: 'Csv' }),
    row('Applications/ExportFiles', 'applicationExportFiles', SIGNED_IN, ofProgramme),
    row(
      'GET /spreadsheets/applications',
      null,
      EVERYONE,
      {},
      await pathOf(selectionEndpoints.exportTable),
    ),
    row(
      'GET /spreadsheets/application-files',
      null,
      EVERYONE,
      {},
      await pathOf(selectionEndpoints.exportFiles),
    ),
    // One must also be allowed to create activities in its community.
    row('Activities/BeginNextEdition', 'activityBeginNextEdition', ORGANISERS, {
      activityId: local.id,
      periodStartDate: '2028-04-01',
    }),
  ];
}
