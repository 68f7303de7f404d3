import { expect, test } from 'vitest';
import { bulkIssueEndpoints } from '#domain/assertions/bulk-issue.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { recognitionEndpoints as recognitions } from '#domain/recognitions/contract.ts';
import { resultEndpoints as results } from '#domain/results/contract.ts';
import { selectionEndpoints } from '#domain/selection/contract.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { timetableEndpoints } from '#domain/timetable/contract.ts';
import { printedCode } from '#domain/transcripts/code.ts';
import { transcriptEndpoints as transcripts } from '#domain/transcripts/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { GRADES, versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { downloadOf } from '#tests/support/personal-data.ts';
import { codeOf, holdCourse, onResult, onSheet, releaseResults } from '#tests/support/results.ts';
import { act, addPartner } from '#tests/support/selection.ts';

const campus = await startCampus();
const { visitor } = campus;
const fetchOwn = (url) => visitor.fetch(url.replace(PUBLIC_URL, ''));
const textAt = async ({ url }) => (await fetchOwn(url)).text();
const problemsOf = (refused) =>
  refused.then(
    () => [],
    ({ details }) => details.map(({ field, code }) => `${field} ${code}`),
  );

/** A course of 3 credits with marks from 1 to 10, and three students of one partner. */
async function setUp(prepare) {
  const [staff, home] = [await addStaff(campus), await addPartner(campus)];
  const students = [];
  for (const name of ['Ada', 'Bo', 'Cem'])
    students.push(await home.addStudent({ name, studentNumber: `N-${name}` }));
  const organiser = staff.coordinator;
  const held = await holdCourse(campus, staff, students, (each) => prepare?.(organiser, each));
  await onSheet(organiser, 'setScale', held.activity, { lowest: 1, highest: 10 });
  const [ada, bo, cem] = held.enrollments.map(({ id }) => ({ id }));
  const save = (...items) => onSheet(organiser, 'save', held.activity, { items });
  const release = (...items) => releaseResults(organiser, held.activity, items);
  return { ...held, organiser, home, students, ada, bo, cem, save, release };
}

test('drafts are checked on their fields, saved together or not at all, and follow an absence', async () => {
  const { organiser, activity, ada, bo, cem, save } = await setUp();
  const bad = save(
    { ...ada, isPassed: true, mark: '10.5', credits: 3.5 },
    { ...bo, isPassed: false, credits: 1 },
    { ...cem, isPassed: null, mark: '7' },
  );
  expect(await problemsOf(bad)).toEqual([
    'items.0.mark MARK_OFF_SCALE',
    'items.0.credits TOO_MANY_CREDITS',
    'items.1.credits CREDITS_WITHOUT_PASS',
    'items.2.isPassed REQUIRED',
  ]);
  const sheet = await save({ ...ada, isPassed: true, mark: '8,50' }, { ...bo, isPassed: false });
  expect(sheet).toMatchObject({ missingCount: 1, draftCount: 2, releasedCount: 0 });
  expect(await organiser.get(results, ada.id)).toMatchObject({ mark: '8.5', credits: 3 });

  const stale = { activityId: activity.id, expectedVersion: sheet.version - 1 };
  expect(await problemsOf(organiser.call(results.release, stale))).toEqual([
    'null VERSION_CONFLICT',
  ]);
  expect(await problemsOf(onSheet(organiser, 'setScale', activity, { names: ['A'] }))).toEqual([
    'null MARK_IN_USE',
  ]);
  await act(organiser, enrollments.markAttendance, bo, { participated: false });
  expect(await organiser.get(results, bo.id)).toBeUndefined();
  expect(await problemsOf(save({ ...bo, isPassed: true }))).toEqual(['null NOT_A_PARTICIPANT']);

  await onSheet(organiser, 'release', activity);
  for (const refused of [
    () => save({ ...ada, isPassed: false }),
    () => act(organiser, enrollments.markAttendance, ada, { participated: false }),
  ])
    expect(await problemsOf(refused())).toEqual(['null RESULT_RELEASED']);
});

test('a draft reaches no student, university, key, feed or download, and a release reaches them all', async () => {
  const { organiser, activity, home, students, ada, save } = await setUp();
  const [student] = students;
  const admin = await addUser(campus, { roles: ['Admin'] });
  const { secret } = await admin.call(serviceKeyEndpoints.create, {
    name: 'Registry',
    institutionId: home.id,
    scopes: ['ReadEnrollments'],
  });
  const key = createClient(campus.urls, async () => secret);
  const QUERY = `{ results(filter: { scope: All }) { totalCount }
    node(id: "${ada.id}") { ... on Enrollment { result { mark studentNumber } } } }`;
  async function seen() {
    const archive = await downloadOf(campus, student);
    const table = { scope: 'HomeStudents', format: 'Csv' };
    return [
      ...(await Promise.all([student, home.officer, key].map((each) => each.graphql(QUERY)))),
      await key.graphql('{ changes(first: 100) { changes { type } } }'),
      await student.call(results.getTotals),
      await campus.subjectsTo(student),
      await campus.subjectsTo(home.officer),
      archive['results.json'],
      await textAt(await home.officer.call(selectionEndpoints.exportTable, table)),
      await textAt(await home.officer.call(recognitions.export, table)),
    ].map((each) => JSON.stringify(each));
  }
  const before = await seen();
  await save({ ...ada, isPassed: true, mark: '7.25' });
  expect(await seen()).toEqual(before);

  await onSheet(organiser, 'release', activity);
  const after = await seen();
  expect(after.filter((each, index) => each === before[index])).toEqual([]);
  expect(after[2]).toContain('{"mark":"7.25","studentNumber":"N-Ada"}');
  expect(after[3]).toContain('resultReleased');
  expect((await campus.mailTo(student.email)).at(-1).text).not.toContain('7.25');
});

test('a badge needs a released pass, carries its credits and dates, and follows a correction', async () => {
  const { organiser, activity, students, ada, bo, cem, save, release } = await setUp();
  const issue = ({ id }) => organiser.call(assertions.issue, { enrollmentId: id, grades: GRADES });
  const badgeOf = async ({ id }) => {
    await campus.api.queue.drain();
    const { assertionId } = await organiser.get(enrollments, id);
    return assertionId && organiser.get(assertions, assertionId);
  };
  const nextTask = async () =>
    (await organiser.call(selectionEndpoints.getTasks, { ids: [activity.id] }))[0].task;
  const early = await issue(cem);
  expect(early).toMatchObject({ ectsCredits: 3, activityStartDate: null });

  await save({ ...ada, isPassed: true, mark: '9.75', credits: 2 });
  expect(await problemsOf(issue(ada))).toEqual(['null RESULT_NOT_RELEASED']);
  expect(await nextTask()).toEqual({ kind: 'RecordResults', count: 1 });
  await release({ ...bo, isPassed: false }, { ...cem, isPassed: false });
  expect(await problemsOf(issue(bo))).toEqual(['null RESULT_FAILED']);
  expect(await badgeOf(cem)).toBeNull();
  expect(await nextTask()).toEqual({ kind: 'IssueBadges', count: 1 });

  const run = { activityId: activity.id, grades: GRADES };
  expect(await organiser.call(bulkIssueEndpoints.start, run)).toMatchObject({ total: 1 });
  const first = await badgeOf(ada);
  const credential = await textAt({ url: first.credentialUrl });
  expect(JSON.parse(credential).credentialSubject).toMatchObject({
    creditsEarned: 2,
    activityStartDate: '2027-04-01T00:00:00+03:00',
    activityEndDate: '2027-04-10T23:59:00+03:00',
    achievement: { creditsAvailable: 3 },
  });
  expect(credential).not.toContain('9.75');
  expect(await visitor.call(assertions.verifyByIds, { ids: [first.id] })).toMatchObject([
    { status: 'Valid' },
  ]);

  const correct = (more) =>
    onResult(organiser, results.correct, ada, { isPassed: true, reason: 'An appeal.', ...more });
  await correct({ mark: '10', credits: 2 });
  expect((await badgeOf(ada)).id).toBe(first.id);
  await correct({ credits: 3 });
  expect(await badgeOf(ada)).toMatchObject({ ectsCredits: 3, grades: GRADES });
  expect(await organiser.get(assertions, first.id)).toMatchObject({ isReplaced: true });
  await correct({ isPassed: false });
  expect(await badgeOf(ada)).toBeNull();
  expect(await students[0].call(assertions.getPassport)).toMatchObject({ badgeCount: 0 });
});

test('the home university recognises credits, and a correction of them reopens its decision', async () => {
  const { organiser, home, students, ada, bo, cem, release } = await setUp();
  const { officer } = home;
  const [passed, failed] = [{ isPassed: true, mark: '8' }, { isPassed: false }];
  await release({ ...ada, ...passed }, { ...bo, ...passed }, { ...cem, ...failed });
  expect(await campus.subjectsTo(officer)).toEqual([expect.stringContaining('to recognise')]);

  const record = (more) => onResult(officer, recognitions.record, bo, more);
  expect(await problemsOf(record({ credits: 4 }))).toEqual(['credits MORE_THAN_EARNED']);
  expect(await problemsOf(record({ credits: 2 }))).toEqual(['reason REQUIRED']);
  const items = (await officer.call(results.getByIds, { ids: [ada.id, bo.id, cem.id] }))
    .toSorted((one, other) => one.studentNumber.localeCompare(other.studentNumber))
    .map(versionOf);
  await record({ credits: 2, reason: '=Overlap' });
  const { rows } = await officer.call(recognitions.grantMany, { items });
  expect(rows.map(({ error }) => error?.code)).toEqual([
    undefined,
    'VERSION_CONFLICT',
    'NOTHING_TO_RECOGNISE',
  ]);
  expect(await students[1].call(results.getTotals)).toEqual({ earned: 3, recognised: 2 });
  const list = { scope: 'HomeStudents', sortField: 'ApplicantName', format: 'Csv' };
  const table = await textAt(await officer.call(recognitions.export, list));
  expect(table.replaceAll('"', '').trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/^N-Ada,Pop,Ada,.*,2027-04-10,Passed,8,3,Recognised,3,,2027-04-11$/),
    expect.stringMatching(/^N-Bo,.*,Passed,8,3,Partly recognised,2,'=Overlap/),
    expect.stringMatching(/^N-Cem,.*,Failed,,0,,,,$/),
  ]);

  const correct = (which, more) =>
    onResult(organiser, results.correct, which, { ...passed, reason: 'A slip.', ...more });
  expect(await problemsOf(correct(ada))).toEqual(['null NOTHING_TO_CORRECT']);
  await correct(bo, { mark: '9' });
  await correct(ada, { credits: 1 });
  const pending = { scope: 'HomeStudents', recognitions: ['Pending'] };
  expect(await officer.nodes(results.list, pending)).toMatchObject([ada]);
  expect((await officer.get(results, ada.id)).corrections).toMatchObject([
    { credits: 3, recognisedCredits: 3, reason: 'A slip.' },
  ]);
  for (const { email } of [officer, students[0]])
    expect((await campus.mailTo(email)).at(-1).text).toContain('Reason: A slip.');
});

test('a transcript’s code proves what was released, whatever changes, until a correction', async () => {
  const { organiser, students, ada, release } = await setUp(async (coordinator, { id }) => {
    const add = (date, more) =>
      coordinator.call(timetableEndpoints.add, {
        activityId: id,
        title: 'Meeting',
        date,
        // Still the day before in UTC.
        startTime: '01:00',
        endTime: '02:00',
        ...more,
      });
    await add('2027-04-01', { joinUrl: 'https://meet.example', repeatWeeklyUntil: '2027-04-08' });
    for (const date of ['2027-04-09', '2027-04-10']) await add(date, { location: 'Hall' });
  });
  const [student] = students;
  await release({ ...ada, isPassed: true, mark: '9' });
  const result = await student.get(results, ada.id);
  const check = (code) => visitor.call(transcripts.check, { code });
  await student.call(userEndpoints.update, {
    id: student.id,
    expectedVersion: 1,
    name: 'Someone else',
  });

  expect((await check(` ${printedCode(codeOf(result)).toLowerCase()}`)).transcript).toMatchObject({
    studentName: 'Ada Pop',
    studentNumber: 'N-Ada',
    mark: '9',
    scale: '1–10',
    onSite: [{ from: '2027-04-09', to: '2027-04-10' }],
    online: [1, 8].map((day) => ({ from: `2027-04-0${day}`, to: `2027-04-0${day}` })),
  });
  expect(await check('0'.repeat(20))).toBeNull();
  expect(await textAt({ url: result.transcriptUrl })).toMatch(/^%PDF/);

  const same = { isPassed: true, mark: '9', reason: 'A new name.' };
  await onResult(organiser, results.correct, ada, same);
  expect(await check(codeOf(result))).toEqual({ transcript: null, replacedAt: campus.clock.now() });
  expect((await fetchOwn(result.transcriptUrl)).status).toBe(404);
  const { transcript } = await check(codeOf(await student.get(results, ada.id)));
  expect(transcript.studentName).toBe('Someone else Pop');
});

test('the attendance sheet brings in drafts, with a preview, and names each bad cell', async () => {
  const { organiser, activity, ada, bo, cem } = await setUp();
  async function importing(content, more) {
    const { fileId } = await organiser.upload('Table', 'table', Buffer.from(content));
    return organiser.call(tableEndpoints.importAttendance, { fileId, ...more });
  }
  const sheet = (...rows) =>
    ['Application id;Attended;Result;Mark;Credits earned']
      .concat(rows.map((cells, index) => `${[ada, bo, cem][index].id};${cells}`))
      .join('\n');
  const problemsIn = async (content) =>
    (await importing(content)).problems.map(({ row, field, code }) => `${row} ${field} ${code}`);

  expect(await problemsIn(sheet(';Passed;11;4', ';;7;', 'no;Passed;;'))).toEqual([
    '2 Mark MARK_OFF_SCALE',
    '2 Credits earned TOO_MANY_CREDITS',
    '3 Result REQUIRED',
    '4 Result NOT_A_PARTICIPANT',
  ]);
  const good = sheet(';Promovat;8,5;2,5', ';fail;-;', ';;;');
  const { updates } = await importing(good, { checkOnly: true });
  expect(updates[0].changes.map(({ heading, after }) => [heading, ...after])).toEqual([
    ['Result', 'true'],
    ['Mark', '8.5'],
    ['Credits earned', '2.5'],
  ]);
  expect(await organiser.get(results, ada.id)).toBeUndefined();
  expect(await importing(good)).toMatchObject({ isApplied: true, updated: 2, unchanged: 1 });
  expect(await organiser.get(results, bo.id)).toMatchObject({ isPassed: false, releasedAt: null });

  await onSheet(organiser, 'release', activity);
  const list = { scope: 'Managed', activityId: activity.id, format: 'Csv', language: 'ro' };
  const exported = await textAt(await organiser.call(selectionEndpoints.exportTable, list));
  expect(exported).toContain('Promovat');
  expect(await importing(exported)).toMatchObject({ isApplied: true, unchanged: 3 });
  expect(await problemsIn(sheet(';;9;'))).toEqual(['2 null RESULT_RELEASED']);
});
