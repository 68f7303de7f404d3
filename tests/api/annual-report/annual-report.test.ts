import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { annualReportEndpoints as endpoints } from '#domain/annual-report/contract.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { refused } from '#tests/support/refusal.ts';
import { addAlliance, APPLICATIONS } from './alliance.ts';

const YEAR = { from: '2027-01-01', to: '2027-12-31' };
const SPRING = { from: '2027-05-01', to: '2027-05-20' };

const campus = await startCampus();
const { staff, people } = await addAlliance(campus);
const admin = await addUser(campus, { roles: ['Admin'] });
const [localAdmin, officer] = [
  await staff.South.add('LocalAdmin'),
  await staff.East.add('AcademicCoordinator'),
];
const nameOf = (id) => Object.keys(staff).find((name) => staff[name].institution.id === id) ?? null;

// The independent count: the manual's definitions, one application at a time.
const tookPart = ({ state }) => ['Enrolled', 'Participated', 'Awarded'].includes(state);
const mobilityOf = ({ home, host, moves }) => (home && home !== host && moves) || 'NotMobile';
const completed = ({ hasResults, result, state }) =>
  hasResults
    ? result?.passed !== undefined && !result.isDraft
    : ['Participated', 'Awarded'].includes(state);
const sum = (values) =>
  Math.round(100 * values.reduce((total, value) => total + (value ?? 0), 0)) / 100;
const count = (rows) => ({
  applications: rows.length,
  participants: rows.filter(tookPart).length,
  mobilities: rows.filter((row) => tookPart(row) && mobilityOf(row) !== 'NotMobile').length,
  completions: rows.filter(completed).length,
  creditsEarned: sum(rows.filter(completed).map((row) => row.result?.passed ?? row.credits)),
  creditsRecognised: sum(rows.map((row) => row.result?.recognised)),
});
const KEYS = {
  Flow: ({ home, host }) => [`${home} ${host}`],
  Period: ({ ends }) => [ends.slice(0, 7)],
  Type: ({ type }) => [type],
  Mobility: (row) => [mobilityOf(row)],
  StudyLevel: ({ level }) => [level],
  Field: ({ fields }) => (fields.length > 0 ? fields : [null]),
  Goal: ({ goals }) => goals,
};
function expected({ from, to }, isInScope) {
  const rows = APPLICATIONS.filter(
    (row) => !row.isCancelled && row.ends >= from && row.ends <= to && isInScope(row),
  );
  const parts = Object.entries(KEYS).flatMap(([name, keysOf]) =>
    rows
      .flatMap(keysOf)
      .map((key) => [`${name} ${key}`, count(rows.filter((row) => keysOf(row).includes(key)))]),
  );
  return { totals: count(rows), ...Object.fromEntries(parts) };
}

async function reported(viewer, range) {
  const { totals, flows, breakdowns } = await viewer.call(endpoints.get, range);
  const parts = [
    ...flows.map(({ homeId, hostId, figures }) => [
      `Flow ${nameOf(homeId)} ${nameOf(hostId)}`,
      figures,
    ]),
    ...breakdowns.flatMap(({ dimension, rows }) =>
      rows.map(({ key, figures }) => [`${dimension} ${key}`, figures]),
    ),
  ];
  return {
    totals,
    ...Object.fromEntries(parts.filter(([, { applications }]) => applications > 0)),
  };
}

async function sheetsOf(endpoint, language) {
  const { url } = await admin.call(endpoint, { ...YEAR, language });
  const response = await campus.visitor.fetch(url.replace(PUBLIC_URL, ''));
  const sheets = await readWorkbook(Buffer.from(await response.arrayBuffer()));
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

test('the report equals an independent count in every scope, before and after erasures', async () => {
  campus.clock.set('2028-02-01T10:00:00Z');
  async function check() {
    for (const [viewer, isInScope] of [
      [admin, () => true],
      [localAdmin, ({ home, host }) => home === 'South' || host === 'South'],
      [officer, ({ home }) => home === 'East'],
      [staff.North.coordinator, ({ host }) => host === 'North'],
      [people.cam, () => false],
    ]) {
      for (const range of [YEAR, SPRING])
        expect(await reported(viewer, range)).toEqual(expected(range, isInScope));
    }
    const { totals, genders } = await admin.call(endpoints.get, YEAR);
    expect(Object.values(totals)).toEqual([23, 19, 9, 12, 22.2, 8.5]);
    // Three gave none and two are Other, which together are five.
    expect(genders.map(({ participants }) => participants)).toEqual([null, 6, 8, null]);
  }
  await check();
  for (const person of [people.ana, people.eli]) await erase(admin, person);
  await check();
});

test('gender cannot be had from two close ranges, time has no gaps, and a reversed range is refused', async () => {
  expect((await localAdmin.call(endpoints.get, SPRING)).genders).toBeNull();
  expect((await localAdmin.call(endpoints.get, YEAR)).genders).toHaveLength(4);
  const periods = async (from, to) =>
    (await admin.call(endpoints.get, { from, to })).breakdowns[0].rows.map(({ key }) => key);
  expect(await periods('2027-11-30', '2028-02-01')).toEqual([
    '2027-11',
    '2027-12',
    '2028-01',
    '2028-02',
  ]);
  expect(await periods('1900-01-01', '2999-12-31')).toEqual(['2027', '2028']);
  expect(await periods('1900-01-01', '1999-12-31')).toEqual([]);
  await refused(periods('2027-02-01', '2027-01-31'), 'ENDS_BEFORE_START');
});

test('the workbook holds the same figures, and the rows name nobody', async () => {
  const sheets = await sheetsOf(endpoints.exportWorkbook, 'en');
  expect(sheets.Totals.slice(1, 7).map(([, value]) => value)).toEqual([23, 19, 9, 12, 22.2, 8.5]);
  expect(sheets['Home × host'].slice(1, 6)).toEqual([
    ['Home ↓ Host →', 'North', 'South'],
    ['East', 2, 0],
    ['North', 3, 6],
    ['South', 6, 3],
    ['Outside the alliance', 2, 1],
  ]);
  expect(sheets.Mobility).toContainEqual(['Blended', 5, 5, 5, 3, 11.5, 8.5]);
  expect(sheets.Gender).toContainEqual(['Other', 'Withheld']);
  expect(Object.keys(await sheetsOf(endpoints.exportWorkbook, 'ro'))).toContain('Nivel de studii');

  const download = async () =>
    (await sheetsOf(endpoints.exportParticipations, 'en')).Sheet1.slice(1);
  const [rows, again] = [await download(), await download()];
  expect([rows.length, sum(rows.map((row) => row.at(-2)))]).toEqual([19, 22.2]);
  expect(JSON.stringify(rows)).not.toMatch(/usr_|enr_|Pop|Female|@/);
  const outsiders = rows.filter((row) => row[5] === null);
  expect(outsiders.map(([person, , title]) => [person, title])).toEqual(
    ['=school', '=lab', '=talk'].map((title) => [outsiders[0][0], title]),
  );
  expect(again.flat()).not.toContain(outsiders[0][0]);
});
