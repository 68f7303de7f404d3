import { expect, test } from 'vitest';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { confirmationEndpoints as confirmations } from '#domain/confirmations/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { formEndpoints as forms } from '#domain/forms/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { selectionEndpoints as selection } from '#domain/selection/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import { act, addPartner, score, setCommittee } from '#tests/support/selection.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const partner = await addPartner(campus);

const PDF = Buffer.from('%PDF-1.7 a curriculum');
const QUESTIONS = [
  { key: 'why', kind: 'LongText', label: 'Why?', isRequired: true },
  { key: 'level', kind: 'OneChoice', label: 'English', choices: ['B2', 'C1'] },
  { key: 'born', kind: 'Date', label: 'Born' },
  { key: 'cv', kind: 'File', label: 'CV' },
  { key: 'health', kind: 'ShortText', label: 'Health', isSensitive: true },
  {
    key: 'diet',
    kind: 'SeveralChoices',
    label: 'Diet',
    choices: ['Vegan', 'Halal'],
    stage: 'PlaceConfirmed',
    isRequired: true,
  },
];
const publish = (fields) => publishActivity(staff, { questions: QUESTIONS, ...fields });
const given = (answers) =>
  Object.entries(answers).map(([key, value]) => ({ key, values: [value].flat() }));
const send = (student, activity, answers) =>
  apply(student, activity, { answers: given({ why: 'Rivers.', ...answers }) });
const edit = (student, enrollment, answers, stage = 'Applying') =>
  act(student, forms.edit, enrollment, { stage, answers: given(answers) });
const sheetOf = async (reader, { id }) => (await reader.get(forms, id))?.answers ?? [];
const answersOf = async (reader, enrollment) =>
  Object.fromEntries(
    (await sheetOf(reader, enrollment)).map(({ question, values }) => [
      question.key,
      values.join(),
    ]),
  );
const problemsOf = (call) =>
  call.then(
    () => [],
    ({ details }) => details.map(({ code, field }) => `${field} ${code}`),
  );
const download = async (reader, endpoint, input) => {
  const { pathname, search } = new URL((await reader.call(endpoint, input)).url);
  return campus.visitor.fetch(pathname + search);
};

test('each bad answer gets its own message, and the application is not made', async () => {
  const [activity, student] = [await publish(), await addUser(campus)];
  const theirs = await coordinator.upload('AnswerFile', 'cv.pdf', PDF);
  const answers = [
    ...given({ why: ' ', level: 'A1', born: '2001-02-30', health: 'x'.repeat(301) }),
    { key: 'cv', fileId: theirs.fileId },
  ];
  expect(await problemsOf(apply(student, activity, { answers }))).toEqual([
    'answers.0.values REQUIRED',
    'answers.1.values INVALID_VALUE',
    'answers.2.values INVALID_VALUE',
    'answers.3.values TOO_LONG',
    'answers.4.fileId NOT_FOUND',
  ]);
  expect(await problemsOf(apply(student, activity))).toEqual(['answers REQUIRED']);
  expect(await refusal(send(student, activity, { gone: 'x' }))).toBe('FORM_CHANGED');
  expect(await student.nodes(enrollments.list)).toEqual([]);
});

test('a form has distinct keys, choices where they are needed, and at most 40 questions', async () => {
  const create = (questions) =>
    problemsOf(coordinator.call(activities.create, { ...COMPLETE_ACTIVITY, questions }));
  expect(await create([QUESTIONS[0], QUESTIONS[0]])).toEqual(['questions.1.key LISTED_TWICE']);
  expect(await create([{ ...QUESTIONS[1], choices: [] }])).toEqual([
    'questions.0.choices REQUIRED',
  ]);
  expect(
    await create(Array.from({ length: 41 }, (_, index) => ({ ...QUESTIONS[0], key: `q${index}` }))),
  ).toEqual(['questions TOO_MANY']);
});

test('a file is judged by its content, and is named for it', async () => {
  expect((await coordinator.upload('AnswerFile', 'cv.html', PDF)).name).toBe('cv.html.pdf');
  await expect(
    coordinator.upload('AnswerFile', 'cv.pdf', Buffer.from('MZ a program')),
  ).rejects.toMatchObject({
    code: 'FILE_TYPE',
    message: expect.stringContaining('PDF, DOCX'),
  });
});

test('a reason is needed unless the activity asks for none', async () => {
  const student = await addUser(campus);
  expect(await problemsOf(apply(student, await publishActivity(staff), { reason: ' ' }))).toEqual([
    'reason REQUIRED',
  ]);
  const talk = await publishActivity(staff, {
    asksReason: false,
    applicationFlow: 'AutoEnrollment',
  });
  expect(await apply(student, talk, { reason: undefined })).toMatchObject({
    state: 'Enrolled',
    reason: null,
  });
});

test('a draft is its author’s alone, gives no address of another’s file, and ends on applying', async () => {
  const [{ id: activityId }, student] = [await publish(), await addUser(campus)];
  const [own, theirs] = [
    await student.upload('AnswerFile', 'cv.pdf', PDF),
    await coordinator.upload('AnswerFile', 'other.pdf', PDF),
  ];
  await student.call(forms.saveDraft, {
    activityId,
    answers: [
      ...given({ why: 'Half a' }),
      { key: 'cv', fileId: own.fileId },
      { key: 'x', fileId: theirs.fileId },
    ],
  });
  expect((await student.call(forms.getDraft, { activityId })).answers).toMatchObject([
    { values: ['Half a'] },
    { file: { name: 'cv.pdf' } },
    { file: null },
  ]);
  expect(await coordinator.call(forms.getDraft, { activityId })).toBeNull();
  await send(student, { id: activityId });
  expect(await student.call(forms.getDraft, { activityId })).toBeNull();
});

test('an answer keeps its question through an amendment, until it is changed', async () => {
  const [activity, student] = [await publish(), await addUser(campus)];
  const enrollment = await send(student, activity, { level: 'B2', born: '2001-02-03' });
  await amendActivity(staff, activity, {
    questions: [
      { ...QUESTIONS[1], label: 'German', choices: ['A1'] },
      { ...QUESTIONS[0], label: 'Why now?' },
    ],
  });
  await edit(student, enrollment, { level: 'B2', why: 'Lakes.' });
  expect(
    (await sheetOf(coordinator, enrollment)).map(({ question, values }) => [
      question.label,
      ...values,
    ]),
  ).toEqual([
    ['English', 'B2'],
    ['Why now?', 'Lakes.'],
    ['Born', '2001-02-03'],
  ]);
});

test.each([
  ['the window closes', () => campus.clock.set('2027-03-16T10:00:00Z')],
  [
    'it is put on the waiting list',
    (enrollment) => act(coordinator, enrollments.waitlist, enrollment),
  ],
  ['it is scored', (enrollment) => score(staff.approver, enrollment, [1, 1])],
  [
    'its university has confirmed it',
    (enrollment) => act(partner.officer, confirmations.confirm, enrollment),
  ],
])('an application can be edited until %s', async (_, happen) => {
  const [activity, student] = [
    await publish({ needsHomeConfirmation: true }),
    await partner.addStudent(),
  ];
  await setCommittee(coordinator, activity, [staff.approver]);
  const enrollment = await send(student, activity, { level: 'B2' });
  await edit(student, enrollment, { level: '', born: '2001-02-03' });
  expect(await answersOf(coordinator, enrollment)).toEqual({ why: 'Rivers.', born: '2001-02-03' });
  await happen(enrollment);
  expect(await refusal(edit(student, enrollment, { why: 'Lakes.' }))).toBe('APPLICATION_LOCKED');
});

test('what is asked of participants is answered once the place is confirmed', async () => {
  const [activity, student] = [await publish(), await addUser(campus)];
  const enrollment = await send(student, activity);
  const answer = (diet) => edit(student, enrollment, { diet }, 'PlaceConfirmed');
  expect(await refusal(answer('Vegan'))).toBe('APPLICATION_LOCKED');
  await act(coordinator, enrollments.accept, enrollment);
  expect(await problemsOf(answer([]))).toEqual(['answers.0.values REQUIRED']);
  await answer(['Vegan', 'Halal']);
  expect(await answersOf(coordinator, enrollment)).toEqual({ why: 'Rivers.', diet: 'Vegan,Halal' });
});

test('a sensitive answer reaches no reviewer or home officer by any read, count, order or export', async () => {
  const [activity, reviewer] = [
    await publish({ needsHomeConfirmation: true }),
    await addUser(campus),
  ];
  await setCommittee(coordinator, activity, [reviewer]);
  const sent = [];
  for (const health of ['Zoster', 'Asthma', 'Migraine'])
    sent.push(await send(await partner.addStudent(), activity, { health, why: '=1+1' }));
  const byId = sent.map(({ id }) => id).toSorted((one, other) => (one < other ? -1 : 1));

  for (const [reader, scope, reads] of [
    [coordinator, 'Managed', true],
    [reviewer, 'Reviewing', false],
    [partner.officer, 'HomeStudents', false],
  ]) {
    const filter = { scope, activityId: activity.id };
    expect(await answersOf(reader, sent[1])).toEqual({
      why: '=1+1',
      ...(reads && { health: 'Asthma' }),
    });
    const found = await reader.call(selection.list, {
      ...filter,
      answerKey: 'health',
      answerPattern: 'asthma',
      withTotal: true,
    });
    expect(found.totalCount).toBe(reads ? 1 : 0);
    const sorted = await reader.nodes(selection.list, {
      ...filter,
      sortField: 'Answer',
      sortedAnswerKey: 'health',
    });
    expect(sorted.map(({ id }) => id)).toEqual(reads ? [sent[1].id, sent[2].id, sent[0].id] : byId);
    const table = await (
      await download(reader, selection.exportTable, { ...filter, format: 'Csv' })
    ).text();
    expect([table.includes('Asthma'), table.includes('Health'), table.includes("'=1+1")]).toEqual([
      reads,
      reads,
      true,
    ]);
  }

  await amendActivity(staff, activity, { questions: [{ ...QUESTIONS[0], isSensitive: true }] });
  expect(await answersOf(reviewer, sent[0])).toEqual({});
});

test('the download names the university that someone applied from, as the quotas count it', async () => {
  const [activity, student] = [await publishActivity(staff), await partner.addStudent()];
  await apply(student, activity);
  const other = await addInstitution(campus, { name: 'Other University' });
  const admin = await addUser(campus, { roles: ['Admin'] });
  await admin.call(administration.setInstitution, { id: student.id, institutionId: other.id });
  const filter = { scope: 'Managed', activityId: activity.id, format: 'Csv' };
  const table = await (await download(coordinator, selection.exportTable, filter)).text();
  expect([table.includes(partner.name), table.includes(other.name)]).toEqual([true, false]);
});

test('the files of the listed applications come as one ZIP, to those who may read them', async () => {
  const [activity, student] = [await publish(), await partner.addStudent({ surname: '../Pop' })];
  const { fileId } = await student.upload('AnswerFile', 'my cv.pdf', PDF);
  const { id } = await apply(student, activity, {
    answers: [...given({ why: 'Rivers.' }), { key: 'cv', fileId }],
  });
  const zipFor = async (reader) =>
    (
      await download(reader, selection.exportFiles, { scope: 'All', activityId: activity.id })
    ).text();
  const archive = await zipFor(coordinator);
  expect(archive).toContain(`.._Pop_Ana-${id.slice(-8)}/cv-my_cv.pdf`);
  expect(archive).toContain(PDF.toString());
  expect(await zipFor(partner.officer)).not.toContain('cv');
});

test('answers and scores are deleted 180 days after the activity', async () => {
  const [activity, student] = [await publish(), await addUser(campus)];
  await setCommittee(coordinator, activity, [staff.approver]);
  const enrollment = await send(student, activity);
  await score(staff.approver, enrollment, [1, 1]);
  for (const [days, count] of [
    [179, 1],
    [180, 0],
  ]) {
    campus.clock.set(Date.parse(AFTER_THE_ACTIVITY) + days * DAY);
    await campus.api.sweep();
    for (const table of ['answers', 'scores'])
      expect(
        await campus.ctx.db
          .selectFrom(table)
          .selectAll()
          .where('enrollmentId', '=', enrollment.id)
          .execute(),
      ).toHaveLength(count);
  }
});

test('conditions are told before applying, an invitation overrides them, and the level is recorded', async () => {
  const activity = await publishActivity(staff, {
    eligibleInstitutionIds: [partner.id],
    eligibleStudyLevels: ['Master'],
  });
  const [stranger, student] = [await addUser(campus), await partner.addStudent()];
  const reasonFor = async (person) =>
    (await person.get(activities, activity.id)).viewerIneligibility;
  const study = async (studyLevel) =>
    student.call(users.update, { ...versionOf(await student.get(users, student.id)), studyLevel });
  expect([await reasonFor(stranger), await reasonFor(student)]).toEqual([
    'Institution',
    'StudyLevelUnknown',
  ]);
  expect(await refusal(apply(stranger, activity))).toBe('INSTITUTION_NOT_ELIGIBLE');
  await study('Bachelor');
  expect(await refusal(apply(student, activity))).toBe('STUDY_LEVEL_NOT_ELIGIBLE');
  await study('Master');
  const { id } = await apply(student, activity);
  await study('Doctorate');
  expect(await coordinator.get(enrollments, id)).toMatchObject({
    homeInstitutionId: partner.id,
    studyLevel: 'Master',
  });
  expect(
    await coordinator.call(enrollments.invite, { activityId: activity.id, userId: stranger.id }),
  ).toMatchObject({ state: 'Offered' });
});
