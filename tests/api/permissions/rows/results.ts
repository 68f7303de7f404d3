import { organisingEndpoints } from '#domain/activities/organising.ts';
import { recognitionEndpoints } from '#domain/recognitions/contract.ts';
import { resultEndpoints } from '#domain/results/contract.ts';
import { versionOf } from '#tests/support/activities.ts';
import { START } from '#tests/support/campus.ts';
import { addStaff } from '#tests/support/people.ts';
import { codeOf, holdCourse, onSheet, releaseResults } from '#tests/support/results.ts';
import { EVERYONE, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

// The courses are hosted elsewhere, so the roles that are held at home act for the student's university.
const HOSTS = ['organiser', 'Admin'];
const HOME_OFFICERS = ['AcademicCoordinator', 'LocalAdmin'];

export async function rows({ campus, people: { organiser, applicant, LocalAdmin } }) {
  const host = await addStaff(campus, { sendNotifications: false });
  async function hold() {
    campus.clock.set(START);
    const { activity, enrollments } = await holdCourse(campus, host, [applicant], (published) =>
      host.coordinator.call(organisingEndpoints.addCoOrganiser, {
        ...versionOf(published),
        userId: organiser.id,
      }),
    );
    return { activity, items: [{ id: enrollments[0].id, isPassed: true }] };
  }
  const [drafted, released] = [await hold(), await hold()];
  const sheet = await onSheet(organiser, 'save', drafted.activity, { items: drafted.items });
  await releaseResults(organiser, released.activity, released.items);
  const result = await organiser.get(resultEndpoints, released.items[0].id);

  const ofSheet = { activityId: sheet.id, expectedVersion: sheet.version };
  const [one, many] = [versionOf(result), { items: [versionOf(result)] }];
  const readers = ['applicant', ...HOSTS, ...HOME_OFFICERS];
  const table = { scope: 'HomeStudents', format: 'Csv' };
  const { pathname, search } = new URL(
    (await LocalAdmin.call(recognitionEndpoints.export, table)).url,
  );
  const list = (allowed, item, scope) =>
    listing('Results/List', 'results', allowed, item, { scope });
  return [
    lookup('Results/GetByIds', null, HOSTS, drafted.items[0]),
    lookup('Results/GetByIds', null, readers, result),
    lookup('ResultSheets/GetByIds', null, HOSTS, sheet),
    list([], drafted.items[0], 'All'),
    list(readers, result, 'All'),
    list(HOME_OFFICERS, result, 'HomeStudents'),
    row('Results/GetTotals', 'creditTotals', SIGNED_IN),
    row('Results/SetScale', 'resultSheetSetScale', HOSTS, { ...ofSheet, names: ['A'] }),
    row('Results/Save', 'resultSheetSave', HOSTS, { ...ofSheet, items: drafted.items }),
    row('Results/Release', 'resultSheetRelease', HOSTS, ofSheet),
    row('Results/Correct', 'resultCorrect', HOSTS, { ...one, isPassed: false, reason: 'Why.' }),

    row('Recognitions/Record', 'recognitionRecord', HOME_OFFICERS, { ...one, credits: 3 }),
    row('Recognitions/GrantMany', 'recognitionGrantMany', HOME_OFFICERS, many),
    row('Recognitions/RefuseMany', 'recognitionRefuseMany', HOME_OFFICERS, {
      ...many,
      reason: 'Why.',
    }),
    row('Recognitions/Export', 'recognitionExport', SIGNED_IN, table),
    row('GET /spreadsheets/recognitions', null, EVERYONE, undefined, { url: pathname + search }),

    row(
      'Transcripts/Check',
      'transcriptCheck',
      EVERYONE,
      { code: codeOf(result) },
      { shows: 'Ana' },
    ),
    row('GET /transcripts/:code/transcript.pdf', null, EVERYONE, undefined, {
      url: new URL(result.transcriptUrl).pathname,
    }),
  ];
}
