import readXlsx from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { tableEndpoints as tables } from '#domain/spreadsheets/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  GRADES,
  publishActivity,
  publishBadge,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const download = async (url) =>
  Buffer.from(await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).arrayBuffer());

async function importing(endpoint, user, content, input) {
  const { fileId } = await user.upload('Table', 'table', Buffer.from(content));
  return user.call(endpoint, { fileId, ...input });
}

describe('a catalogue', () => {
  const CATALOGUE =
    'externalId;Titlu;Tip;sdgs;Prima zi;ectsCredits;Colour\nA1;Laborator de apă;Atelier;4|Climate action;19.04.2027;2,5;blue\n;Etică;Mooc;16;01.03.2027;;\n';
  const importAs = (user, content, input) =>
    importing(tables.importActivities, user, content, {
      communityId: GLOBAL_COMMUNITY_ID,
      ...input,
    });
  const draftsOf = (user) => user.nodes(activities.list, { scope: 'Managed', sortField: 'Name' });

  test('is previewed without effect, becomes drafts, and makes no duplicates when imported again', async () => {
    const { coordinator } = await addStaff(campus);
    expect(await importAs(coordinator, CATALOGUE, { checkOnly: true })).toMatchObject({
      isApplied: false,
      created: 2,
      ignoredColumns: ['Colour'],
    });
    expect(await draftsOf(coordinator)).toEqual([]);

    expect(await importAs(coordinator, CATALOGUE)).toMatchObject({ isApplied: true, created: 2 });
    expect(await importAs(coordinator, CATALOGUE)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
    });
    expect(
      await importAs(
        coordinator,
        CATALOGUE.replace('Laborator', 'Atelier').replace(';16;', ';10;'),
      ),
    ).toMatchObject({ created: 0, updated: 2 });
    expect(await draftsOf(coordinator)).toMatchObject([
      {
        status: 'Draft',
        title: 'Atelier de apă',
        offerType: 'Workshop',
        sdgs: ['QualityEducation', 'ClimateAction'],
        periodStartDate: '2027-04-19',
        ectsCredits: 2.5,
      },
      { title: 'Etică', offerType: 'MOOC', sdgs: ['ReducedInequality'], ectsCredits: null },
    ]);
  });

  test('is all or nothing, with each problem by row and column', async () => {
    const staff = await addStaff(campus);
    await publishActivity(staff, { title: 'Published' });
    const rows = [
      'Title,First day,EQF level',
      'Good,01/04/2027,6',
      'Bad date,04/15/2027,6',
      'Bad level,01/04/2027,9',
      'good,2027-04-01,7',
      'Published,01/04/2027,5',
    ];
    expect(await importAs(staff.coordinator, rows.join('\n'))).toMatchObject({
      isApplied: false,
      problems: [
        { row: 3, field: 'First day', code: 'NOT_A_DATE' },
        { row: 4, field: 'EQF level', code: 'TOO_BIG' },
        { row: 5, code: 'ROW_REPEATED' },
        { row: 6, code: 'IMPORT_MATCH_SUBMITTED' },
      ],
    });
    expect(await draftsOf(staff.coordinator)).toHaveLength(1);
  });

  test('cannot take over a colleague’s draft, and needs the right to create activities', async () => {
    const { coordinator, institution } = await addStaff(campus);
    await importAs(coordinator, CATALOGUE);
    const colleague = await addUser(campus, { institution, roles: ['ActivityCoordinator'] });
    expect((await importAs(colleague, CATALOGUE)).problems).toMatchObject([
      { row: 2, code: 'EXTERNAL_ID_TAKEN' },
    ]);
    await expect(importAs(await addUser(campus, { institution }), CATALOGUE)).rejects.toMatchObject(
      { code: 'FORBIDDEN' },
    );
  });

  test('has a template that imports as it is, in each format and language', async () => {
    const { coordinator } = await addStaff(campus);
    for (const file of [
      'format=Xlsx&language=en',
      'format=Xlsx&language=ro',
      'format=Csv&language=en',
      'format=Csv&language=ro',
    ]) {
      const template = await download(`/spreadsheets/catalogue-template?${file}`);
      expect(await importAs(coordinator, template, { checkOnly: true })).toMatchObject({
        created: 1,
        problems: [],
        ignoredColumns: [],
      });
    }
  });
});

describe('the list of applicants', async () => {
  const staff = await addStaff(campus);
  const { coordinator } = staff;
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const people = [
    { name: 'Ștefan', surname: 'Țurcanu' },
    { name: 'Gökçe', surname: 'Yıldız' },
  ];
  const enrolled = [];
  for (let index = 0; index < 13; index += 1) {
    campus.clock.advance(1_000);
    enrolled.push(
      await apply(await addUser(campus, { ...people[index], sendNotifications: false }), activity, {
        reason: '=1+1',
        notes: '+40721000000',
      }),
    );
  }
  await apply(await addUser(campus), await publishActivity(staff));
  const addressOf = async (format, user = coordinator) =>
    (await user.call(tables.exportEnrollments, { format, activityId: activity.id })).url;

  test('holds every match beyond the page, with names and formulas as text', async () => {
    const page = await coordinator.call(enrollments.list, {
      scope: 'Managed',
      activityId: activity.id,
      first: 12,
      withTotal: true,
    });
    const [
      {
        data: [header, ...rows],
      },
    ] = await readXlsx(await download(await addressOf('Xlsx')));
    expect([page.edges.length, page.totalCount, rows.length]).toEqual([12, 13, 13]);
    expect(
      rows
        .slice(0, 2)
        .map((cells) =>
          ['First name', 'Surname', 'Reason', 'Applicant’s notes'].map(
            (name) => cells[header.indexOf(name)],
          ),
        ),
    ).toEqual([
      ['Ștefan', 'Țurcanu', '=1+1', '+40721000000'],
      ['Gökçe', 'Yıldız', '=1+1', '+40721000000'],
    ]);
    expect((await download(await addressOf('Csv'))).toString()).toMatch(
      /^\ufeff"Surname",[^]*"Țurcanu","Ștefan",.*"'=1\+1","'\+40721000000"/,
    );
  });

  test('is empty for another coordinator, and its address expires', async () => {
    const theirs = await download(await addressOf('Csv', (await addStaff(campus)).coordinator));
    expect(theirs.toString().trim().split('\n')).toHaveLength(1);
    const url = await addressOf('Csv');
    campus.clock.advance(HOUR);
    expect(JSON.parse(await download(url)).errorMessage.code).toBe('LINK_INVALID');
  });

  test('comes back filled in, with attendance and grades, all or nothing', async () => {
    const exported = (await download(await addressOf('Csv'))).toString();
    const filledIn = (...answers) =>
      answers.reduce(
        (text, answer, index) =>
          text.replace(`"${enrolled[index].id}",,,`, `"${enrolled[index].id}",${answer}`),
        exported,
      );
    const good = filledIn('da,4,Knowledge', 'No,,');
    const states = async () =>
      (await coordinator.call(enrollments.getByIds, { ids: [enrolled[0].id, enrolled[1].id] }))
        .map(({ state }) => state)
        .toSorted((a, b) => a.localeCompare(b));
    const problemsIn = async (user, content) =>
      (await importing(tables.importAttendance, user, content)).problems.map(({ code }) => code);

    expect(await problemsIn(coordinator, good)).toEqual([
      'TOO_EARLY_FOR_ATTENDANCE',
      'TOO_EARLY_FOR_ATTENDANCE',
    ]);
    campus.clock.set(AFTER_THE_ACTIVITY);
    expect(
      await problemsIn(coordinator, filledIn('yes,4,2', 'no,1,1', 'yes,6,1', 'yes,3,')),
    ).toEqual(['NOT_GRADABLE', 'NOT_A_GRADE', 'GRADES_MISMATCH']);
    expect(new Set(await problemsIn((await addStaff(campus)).coordinator, good))).toEqual(
      new Set(['NOT_FOUND']),
    );
    expect(await states()).toEqual(['Enrolled', 'Enrolled']);

    const [sound, unsound] = [
      ['yes,4E+00,2.0', 'yes,4/5,2 / 5'],
      ['yes,4.5,2', 'yes,0,2', 'yes,4/10,2'],
    ];
    expect(await problemsIn(coordinator, filledIn(...sound, ...unsound))).toEqual(
      unsound.map(() => 'NOT_A_GRADE'),
    );
    expect(await importing(tables.importAttendance, coordinator, good)).toMatchObject({
      isApplied: true,
      updated: 2,
      unchanged: 11,
      ignoredColumns: [],
    });
    expect(await states()).toEqual(['Absent', 'Participated']);
    expect((await coordinator.get(enrollments, enrolled[0].id)).grades).toEqual(GRADES);
    expect(
      await importing(
        tables.importAttendance,
        coordinator,
        await download(await addressOf('Xlsx')),
      ),
    ).toMatchObject({ updated: 0, unchanged: 13 });
  });

  test('shows the grades of an issued badge, and still comes back unchanged', async () => {
    const [{ id }] = enrolled;
    await publishBadge(staff, activity);
    const grades = GRADES.map(({ sdg }) => ({ sdg, grade: 5 }));
    await coordinator.call(assertions.issue, { enrollmentId: id, grades });
    const exported = await download(await addressOf('Csv'));
    expect(exported.toString()).toContain(`"${id}","Yes",5,5`);
    expect(await importing(tables.importAttendance, coordinator, exported)).toMatchObject({
      problems: [],
      unchanged: 13,
    });
  });
});
