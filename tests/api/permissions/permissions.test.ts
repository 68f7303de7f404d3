import { expect, test } from 'vitest';
import { attemptGraphql, attemptRest, ROOT_FIELDS, ROUTES_BY_NAME } from './attempts.ts';
import { setStage } from './stage.ts';

const { campus, rows, callers } = await setStage();

test('every route and root field has a row', () => {
  const tried = new Set(rows.flatMap(({ route, fields }) => [route, ...fields]));
  expect(
    [...ROUTES_BY_NAME.keys(), ...ROOT_FIELDS.keys()].filter((name) => !tried.has(name)),
  ).toEqual([]);
});

const cases = rows.flatMap((row) => [
  ...(row.route ? [[row.route, row, (caller) => attemptRest(row, caller, campus.urls.api)]] : []),
  ...row.fields.map((field) => [field, row, (caller) => attemptGraphql(row, caller, field)]),
]);

test.each(cases)('%s', async (_, { allowed, others }, attempt) => {
  const outcomes = await Promise.all(
    callers.map(async (caller) => [caller.name, await attempt(caller)]),
  );
  expect(Object.fromEntries(outcomes.filter(([, outcome]) => outcome !== 'denied'))).toEqual({
    ...Object.fromEntries(allowed.map((name) => [name, 'allowed'])),
    ...others,
  });
});
