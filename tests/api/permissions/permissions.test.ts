import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, test } from 'vitest';
import { START, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { attemptGraphql, attemptRest, ROOT_FIELDS, ROUTES_BY_NAME } from './attempts.ts';
import { buildWorld, EVERYONE } from './cast.ts';

const campus = await startCampus();
const world = await buildWorld(campus);

const rows = [];
for (const rowsOf of Object.values(
  import.meta.glob('./rows/*.ts', { eager: true, import: 'rows' }),
)) {
  rows.push(...(await rowsOf(world)));
  if (campus.clock.now() !== START) campus.clock.set(START);
}

const callers = [];
for (const name of EVERYONE) {
  const person = world.people[name];
  const token = await person?.token();
  callers.push({
    name,
    person: person ?? world.people.user,
    client: createClient(campus.urls, async () => token),
  });
}

// From here on each command runs in full and is then rolled back, so that everyone finds the same data.
await campus.api.queue.drain();
const [{ transaction }, isOpen, UNDO] = [campus.ctx, new AsyncLocalStorage(), new Error('Undo')];
campus.ctx.transaction = async (work) => {
  if (isOpen.getStore()) return work();
  let result;
  await transaction(async () => {
    result = await isOpen.run(true, work);
    throw UNDO;
  }).catch((error) => (error === UNDO ? null : Promise.reject(error)));
  return result;
};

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
