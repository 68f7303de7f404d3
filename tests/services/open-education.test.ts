import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { insertRows } from '#api/platform/db/sets.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { newId } from '#domain/platform/ids.ts';
import {
  AFTER_THE_ACTIVITY,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff } from '#tests/support/people.ts';

/** The standard's enumerations are open, so a misspelt value would pass. Here they are closed. */
const standard = JSON.parse(readFileSync('../shared/data/oeapi/oeapi.json', 'utf8'), (_, value) =>
  value?.['x-ooapi-extensible-enum'] ? { ...value, enum: value['x-ooapi-extensible-enum'] } : value,
);
const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false })).addSchema(
  standard,
  'oeapi',
);

function validatorOf(path, status, type) {
  const template = Object.keys(standard.paths).find(
    (each) =>
      each.replace(/\{\w+\}/, '{}') ===
      path.replace(/\?.*/, '').replace(/^(\/[^/]+)\/[^/]+/, '$1/{}'),
  );
  const escaped = (text) => encodeURIComponent(text.replaceAll('/', '~1'));
  const own = `#/paths/${escaped(template ?? '/')}/get/responses/${status}`;
  const at = standard.paths[template ?? '/'].get.responses[status].$ref ?? own;
  return ajv.getSchema(`oeapi${at}/content/${escaped(type)}/schema`);
}

const campus = await startCampus();
const [staff, other] = [await addStaff(campus), await addStaff(campus)];

/** Every answer in this file is validated. */
async function get(path, { status = 200, ...options } = {}) {
  const response = await staff.coordinator.fetch(`/oeapi/v6${path}`, options);
  const body = await response.json();
  expect([path, response.status]).toEqual([path, status]);
  const type = status === 200 ? 'application/json' : response.headers.get('content-type');
  const validate = validatorOf(path, status, type);
  const faults = validate(body) ? null : validate.errors;
  expect([path, faults]).toEqual([path, null]);
  return body;
}
const namesAt = async (path) => (await get(path)).items.map(({ name }) => name[0].value);

const botany = await publishActivity(staff, {
  title: 'Botanică <b>',
  externalId: 'BIO-204',
  languages: ['Romanian', 'Hungarian'],
  participationMode: 'InPerson',
  location: 'Grădina botanică',
  description: '**Plants** & more',
  enrollmentConditions: 'Boots',
  maximumEnrollments: 20,
  eqfLevel: 6,
});
campus.clock.advance(1);
const plain = await publishActivity(other, {
  title: 'Plain',
  ectsCredits: null,
  eqfLevel: 2,
  participationMode: 'Hybrid',
  location: 'Hall',
});
campus.clock.advance(1);
const cancelled = await publishActivity(other, { title: 'Cancelled' });
await other.coordinator.call(organisingEndpoints.cancel, {
  ...versionOf(cancelled),
  reason: 'No.',
});
const hidden = [
  await publishActivity(staff, { offerType: 'Job' }),
  await staff.coordinator.call(activities.create, COMPLETE_ACTIVITY),
];

test('every course, offering and organisation is valid, and leads to the others', async () => {
  expect((await get('/')).supportedOperations).toHaveLength(8);
  const { items: courses } = await get('/courses');
  expect(courses).toMatchObject([
    {
      name: [{ language: 'ro', value: 'Botanică <b>' }],
      description: [{ value: 'Plants & more' }],
      primaryCode: { code: 'BIO-204' },
      studyLoad: [{ studyLoadUnit: 'ects', value: 3 }],
      level: 'bachelor',
      duration: 'P10D',
    },
    { primaryCode: { code: plain.id } },
    {},
  ]);
  const states = [];
  for (const course of courses) {
    const { courseId, organisationId } = course;
    expect(await get(`/courses/${courseId}?fields=(name)`)).toEqual(course);
    const organisation = await get(`/organisations/${organisationId}`);
    expect((await get('/organisations')).items).toContainEqual(organisation);
    expect((await get(`/courses/${courseId}?expand=organisation`)).organisation).toEqual(
      organisation,
    );
    expect((await get(`/organisations/${organisationId}/courses`)).items).toContainEqual(course);
    const [offering] = (await get(`/courses/${courseId}/course-offerings`)).items;
    expect(await get(`/course-offerings/${offering.courseOfferingId}`)).toEqual(offering);
    expect(
      (await get(`/course-offerings/${offering.courseOfferingId}?expand=course`)).course,
    ).toEqual(course);
    states.push([offering.state, offering.startDateTime]);
  }
  expect(states).toEqual(
    ['active', 'active', 'cancelled'].map((state) => [state, '2027-03-31T21:00:00.000Z']),
  );

  const validate = validatorOf('/courses/id', 200, 'application/json');
  expect(validate({ ...courses[0], modesOfDelivery: ['onlin'] })).toBe(false);
});

test('filters narrow the lists', async () => {
  for (const filter of [
    'q=botanica',
    'primaryCode=BIO-204',
    'teachingLanguage=hu-HU',
    'level=bachelor',
    'modeOfDelivery=presential',
  ])
    expect(await namesAt(`/courses?${filter}`)).toEqual([botany.title]);
  expect(await namesAt(`/courses?primaryCode=${plain.id}`)).toEqual(['Plain']);
  for (const path of [
    '/courses?teachingLanguage=nl',
    '/courses?level=nt2_1',
    '/organisations?organisationType=faculty',
  ])
    expect(await namesAt(path)).toEqual([]);
  expect(await namesAt(`/organisations?primaryCode=${other.institution.domain}`)).toHaveLength(1);

  const offerings = `/courses/${(await get('/courses')).items[0].courseId}/course-offerings`;
  for (const filter of [
    'since=2027-04-02',
    'until=2027-04-05T00:00:00Z',
    'state=cancelled',
    'modeOfDelivery=online',
  ])
    expect(await namesAt(`${offerings}?${filter}`)).toEqual([]);
  campus.clock.set(AFTER_THE_ACTIVITY);
  expect(await namesAt(offerings)).toEqual([]);
  expect((await get(`${offerings}?since=2027-01-01`)).items).toMatchObject([{ state: 'inactive' }]);
});

test('a wrong address, parameter, method or version gets a problem', async () => {
  for (const { id } of hidden)
    await get(`/courses/${id.slice(4).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')}`, {
      status: 404,
    });
  await get('/buildings', { status: 404 });
  for (const path of [
    '/courses/7',
    '/courses?pageSize=7',
    '/courses?pageNumber=0',
    '/courses?level=high',
    '/courses?q=%00',
    '/courses?filter_query[name][in]=a',
  ])
    await get(path, { status: 400 });
  await get('/courses', { status: 405, method: 'POST' });

  const asking = (version) => ({
    headers: { accept: `application/vnd.oeapi+json;version=${version}` },
  });
  expect(await get('/courses', { status: 406, ...asking('5.0') })).toMatchObject({
    requestedVersion: '5.0',
    supportedVersions: ['6.0'],
  });
  const { headers } = await campus.visitor.fetch('/oeapi/v6', asking('6.1'));
  expect(headers.get('content-type')).toContain('application/vnd.oeapi+json;version=6.0');
  expect(await (await campus.visitor.fetch('/oeapi/v5/courses')).json()).toMatchObject({
    status: 404,
    detail: expect.stringContaining('version 6'),
  });
});

test('pages of 250 hold every course once', async () => {
  const row = await campus.ctx.db
    .selectFrom('activities')
    .selectAll()
    .where('id', '=', plain.id)
    .executeTakeFirst();
  const { foldedTitle: _title, searchText: _text, ...model } = row;
  await insertRows(
    campus.ctx.db,
    'activities',
    Array.from({ length: 260 }, () => ({ ...model, id: newId('Activity') })),
  );
  const pages = [
    await get('/courses?pageSize=250'),
    await get('/courses?pageSize=250&pageNumber=2'),
  ];
  expect(
    pages.map(({ items, hasPreviousPage, hasNextPage }) => [
      items.length,
      hasPreviousPage,
      hasNextPage,
    ]),
  ).toEqual([
    [250, false, true],
    [13, true, false],
  ]);
  expect(new Set(pages.flatMap(({ items }) => items.map(({ courseId }) => courseId))).size).toBe(
    263,
  );
});
