import { expect, test } from 'vitest';
import { auditEndpoints } from '#domain/audit/contract.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const [admin, student] = [await addUser(campus, { roles: ['Admin'] }), await addUser(campus)];
const staff = await addStaff(campus);
const activity = await publishActivity(staff);
const NEXT_DAY = after(START, DAY);
campus.clock.set(NEXT_DAY);
await apply(student, activity);

const typesFor = async (filter) =>
  (await admin.nodes(auditEndpoints.list, filter)).map(({ kind, action }) => `${kind}.${action}`);

test.each([
  [
    'item',
    { itemId: activity.id },
    ['activity.approved', 'activity.submitted', 'activity.created'],
  ],
  ['actor', { actorId: staff.approver.id }, ['activity.approved', 'session.started']],
  ['kind', { kind: 'enrollment' }, ['enrollment.applied']],
  ['action', { action: 'approved' }, ['activity.approved']],
  ['kind and action', { kind: 'badge', action: 'approved' }, []],
  ['first moment', { from: NEXT_DAY }, ['enrollment.applied', 'session.started']],
  ['end', { until: NEXT_DAY, actorId: student.id }, []],
])('the log is filtered by %s, newest first', async (_, filter, types) => {
  expect(await typesFor(filter)).toEqual(types);
});

test('cursors give each entry once, though many share a moment', async () => {
  const all = await admin.nodes(auditEndpoints.list, { first: 100 });
  const walked = [];
  for (let page, cursor; page?.hasNextPage !== false; cursor = page.edges.at(-1).cursor) {
    page = await admin.call(auditEndpoints.list, { first: 2, after: cursor });
    walked.push(...page.edges.map(({ node }) => node));
  }
  expect(all.length).toBeGreaterThan(6);
  expect(walked).toEqual(all);
});

test('an entry leads to its actor and its item', async () => {
  const { data } = await admin.graphql(`{
    auditEntries(filter: { action: approved }) {
      nodes { actor { id } item { ... on Activity { title } } } } }`);
  expect(data.auditEntries.nodes).toEqual([
    { actor: { id: staff.approver.id }, item: { title: activity.title } },
  ]);
});

test.each([
  { from: 'yesterday' },
  { from: '0000-01-01T00:00:00Z' },
  { until: '2027-01-01T00:00:00+23:00' },
  { actorId: 'x' },
  { kind: 'x' },
])('the filter %o is refused', (filter) =>
  expect(typesFor(filter)).rejects.toMatchObject({ code: 'INVALID_VALUE' }),
);
