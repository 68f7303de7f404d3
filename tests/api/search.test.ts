import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { institutionEndpoints as institutions } from '#domain/institutions/contract.ts';
import { fold, matcherOf } from '#domain/platform/words.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);

const TITLES = {
  phrase: 'Climate action now',
  apart: 'Action on the climate',
  dashed: 'Climate – Action!',
  foreign: 'Climate 王 action',
  names: 'Işık, Łódź and Straße',
  joined: 'Jean-Pierre O’Brien',
  spaced: 'Jean Pierre asks: why?',
  percent: '100% C++ (basics)',
  sharp: '1000 lines of C#',
};
const published = [];
for (const title of Object.values(TITLES)) published.push(await publishActivity(staff, { title }));

const CLIMATE = ['phrase', 'apart', 'dashed', 'foreign'];

test.each([
  ['action CLIMATE', CLIMATE],
  ['climate,', CLIMATE],
  ['(action),climate - ', CLIMATE],
  ['"climate action"', ['phrase', 'dashed']],
  ['„Climate, action”', ['phrase', 'dashed']],
  ['now "climate act', ['phrase']],
  ['"action climate"', []],
  ['climate nowhere', []],
  ['strasse isik lodz', ['names']],
  ['"isik lodz"', ['names']],
  ['jean-pierre', ['joined', 'spaced']],
  ["o'brien", ['joined']],
  ['100%', ['percent']],
  ['1_0', []],
  ['"c++ basics"', ['percent']],
  ['"c+|x basics"', []],
  ['"^ $ \\"', []],
  ['c#', ['sharp']],
  ['?', ['spaced']],
  ['', Object.keys(TITLES)],
])('%s finds the same on the server and in the client', async (search, keys) => {
  const expected = new Set(keys.map((key) => TITLES[key]));
  const found = await campus.visitor.nodes(activities.list, { titlePattern: search });
  expect(new Set(found.map(({ title }) => title))).toEqual(expected);
  expect(new Set(Object.values(TITLES).filter(matcherOf(search)))).toEqual(expected);
});

test('both fold the letters of Europe’s Latin alphabets alike', async () => {
  const letters = 'ĂÂÎȘŞȚŢ ÇĞİIıÖÜ ÁŐŰ ĄĆĘŁŃŚŹŻ ČĎĚŇŘŠŤŮŽ ĐÐÞÆØÅŒß ĀĒĢĶĻŅĖĮŲ ĦĊĠ ÑÃÕÀËŸ';
  const { rows } = await sql`select fold(${letters})`.execute(campus.ctx.db);
  expect(fold(letters)).toBe(rows[0].fold);
});

test('a phrase does not run from one keyword into the next', async () => {
  await publishActivity(staff, { keywords: ['open water', 'policy'] });
  const count = async (keyword) =>
    (await campus.visitor.nodes(activities.list, { keyword })).length;
  expect([await count('policy water'), await count('"water policy"')]).toEqual([1, 0]);
});

test('people and institutions are found by their words in any order, and addresses only by managers', async () => {
  const admin = await addUser(campus, { roles: ['Admin'] });
  const mira = await addUser(campus, {
    name: 'Mira',
    surname: 'Zamfir',
    email: 'mz@north.example',
  });
  await apply(mira, published[0]);
  const found = [{ id: mira.id }];
  expect(await admin.nodes(users.list, { namePattern: 'Zamfir, Mira' })).toMatchObject(found);
  for (const namePattern of ['zamfir @north.example', 'mz@north.example']) {
    expect(await admin.nodes(users.list, { namePattern, scope: 'Managed' })).toMatchObject(found);
    expect(await staff.coordinator.nodes(users.list, { namePattern })).toEqual([]);
  }
  const filter = {
    scope: 'Managed',
    userNamePattern: 'Zamfir Mira',
    activityNamePattern: 'now climate',
  };
  expect(await staff.coordinator.nodes(enrollments.list, filter)).toMatchObject([
    { applicantId: mira.id },
  ]);

  const { id } = await addInstitution(campus, { name: 'University of Łódź' });
  expect(await admin.nodes(institutions.list, { namePattern: 'lodz university' })).toMatchObject([
    { id },
  ]);
});
