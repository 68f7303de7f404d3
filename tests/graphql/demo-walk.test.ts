// What needs a whole alliance to be worth testing: every connection, and the guide's examples.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { getNamedType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { seedDemo } from '#api/demo/seed.ts';
import { startSession } from '#api/features/accounts/sessions.ts';
import { findAccount } from '#api/features/users/queries.ts';
import { schema } from '#bff/schema.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { missedSearches } from '#tests/support/labelled-searches.ts';
import { addStaff } from '#tests/support/people.ts';
import { EXAMPLES } from '#web/graphiql/examples.ts';

const campus = await startCampus();
// It is tomorrow already at some of the demo's universities.
campus.clock.set('2027-03-01T22:30:00.000Z');
await campus.ctx.transaction(() => seedDemo(campus.ctx));

async function signIn(email) {
  const { token } = await startSession(campus.ctx, await findAccount(campus.ctx, { email }));
  return createClient(campus.urls, async () => token);
}
const [admin, student] = [await signIn('admin@demo.example'), await signIn('student@demo.example')];
// Before any test adds one behind the log's back.
const institutions = await admin.nodes(institutionEndpoints.list, { first: 100 });
const secrets = [];
for (const name of ['Same', 'Same', 'Other'])
  secrets.push((await admin.call(serviceKeyEndpoints.create, { name, scopes: KEY_SCOPES })).secret);

const valuesOf = (input) =>
  input
    ? getNamedType(input.type)
        .getValues()
        .map(({ name }) => name)
    : [undefined];
const argument = ({ args }, name) => args.find((each) => each.name === name);
const CONNECTIONS = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .flatMap((parent) =>
    Object.values(parent.getFields()).map((field) => ({
      name: `${parent.name}.${field.name}`,
      parent,
      field,
    })),
  )
  .filter(({ field }) => getNamedType(field.type).name.endsWith('Connection'));

/** Asks for one page of a list. Values that are not numbers or cursors are written as they are. */
async function pageOf(
  { client, parent, parentId, field, scope, filter = scope && `{ scope: ${scope} }`, id = 'id' },
  paging,
  selection = `totalCount nodes { id: ${id} } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }`,
) {
  const given = Object.entries({ ...paging, filter }).filter(([, value]) => value !== undefined);
  const written = given.map(
    ([name, value]) =>
      `${name}: ${/^(after|before)$/.test(name) ? JSON.stringify(value) : String(value)}`,
  );
  const list = `list: ${field.name}(${written.join()}) { ${selection} }`;
  const { data, errors } = await client.graphql(
    parentId ? `{ node(id: "${parentId}") { ... on ${parent.name} { ${list} } } }` : `{ ${list} }`,
  );
  return { ...(data?.node ?? data)?.list, errors };
}

/** The caller, scope and parent under which the demo has most to show in a connection. */
async function longestList({ parent, field }) {
  const lists = [];
  if (field.name === 'register') {
    const { edges } = await admin.call(activityEndpoints.list, {
      titlePattern: 'Coasts in Transition',
      activityAvailabilityFilter: 'Passed',
    });
    const filter = `{ activityId: "${edges[0].node.id}" }`;
    const list = { client: admin, field, filter, id: 'enrollmentId' };
    lists.push({ ...list, total: (await pageOf(list, { first: 0 })).totalCount });
  } else if (field.name === 'searchHits') {
    const list = { client: student, field, filter: '{ search: "project" }', id: 'path' };
    lists.push({ ...list, total: (await pageOf(list, { first: 0 })).totalCount });
  } else if (parent === schema.getQueryType()) {
    for (const client of [admin, student]) {
      for (const scope of valuesOf(
        getNamedType(argument(field, 'filter').type).getFields().scope,
      )) {
        const list = { client, field, scope };
        lists.push({ ...list, total: (await pageOf(list, { first: 0 })).totalCount ?? 0 });
      }
    }
  } else {
    const everyParent = await longestList(
      CONNECTIONS.find(
        (each) =>
          getNamedType(each.field.type).name === `${parent.name}Connection` &&
          each.name.startsWith('Query.') &&
          (parent.name !== 'User' || each.name === 'Query.mentionableUsers'),
      ),
    );
    // The Admin belongs to no community, and so shares none.
    const parents =
      field.name === 'sharedCommunities' ? { ...everyParent, client: student } : everyParent;
    for (let page = 1; page <= Math.ceil(parents.total / 100); page += 1) {
      const { nodes } = await pageOf(
        parents,
        { first: 100, page },
        `nodes { id ${field.name}(first: 0) { totalCount } }`,
      );
      lists.push(
        ...nodes.map((node) => ({
          client: parents.client,
          parent,
          parentId: node.id,
          field,
          total: node[field.name]?.totalCount ?? 0,
        })),
      );
    }
  }
  return lists.toSorted((one, other) => other.total - one.total)[0];
}

async function walk(list, sort, size, direction) {
  const ids = [];
  for (let cursor, hasMore = true; hasMore;) {
    const { nodes, pageInfo, errors } = await pageOf(
      list,
      direction === 'forwards'
        ? { ...sort, first: size, after: cursor }
        : { ...sort, last: size, before: cursor },
    );
    expect(errors).toBeUndefined();
    ids[direction === 'forwards' ? 'push' : 'unshift'](...nodes.map(({ id }) => id));
    [cursor, hasMore] =
      direction === 'forwards'
        ? [pageInfo.endCursor, pageInfo.hasNextPage]
        : [pageInfo.startCursor, pageInfo.hasPreviousPage];
  }
  return ids;
}

test.each(CONNECTIONS)(
  '$name pages both ways, in every order, without skips or repeats',
  async (connection) => {
    const list = await longestList(connection);
    expect(list.total, 'The demo needs enough items in this list to turn a page').toBeGreaterThan(
      1,
    );
    const sizes = fc.integer({
      min: Math.min(100, Math.ceil(list.total / 4)),
      max: Math.min(100, list.total - 1),
    });

    for (const sortField of valuesOf(argument(connection.field, 'sortField'))) {
      for (const sortDirection of ['Ascending', 'Descending']) {
        const sort = { sortField, sortDirection };
        const holds = fc.asyncProperty(sizes, sizes, async (forwardSize, backwardSize) => {
          const forwards = await walk(list, sort, forwardSize, 'forwards');
          expect([forwards.length, new Set(forwards).size]).toEqual([list.total, list.total]);
          expect(await walk(list, sort, backwardSize, 'backwards')).toEqual(forwards);
        });
        await fc.assert(holds, { seed: 9, numRuns: 2, endOnFailure: true });
      }
    }
  },
);

test('each labelled search finds its activity among the first three', async () => {
  expect(await missedSearches(async (query) => (await student.graphql(query)).data)).toEqual([]);
});

test('rows added during a walk neither hide nor repeat the others', async () => {
  const staff = await addStaff(campus);
  for (const title of ['Bbb', 'Ddd', 'Fff', 'Hhh']) await publishActivity(staff, { title });
  const page = (after) =>
    campus.visitor.call(activityEndpoints.list, {
      providerId: staff.institution.id,
      sortField: 'Name',
      first: 2,
      after,
    });
  const { edges: first } = await page();
  for (const title of ['Aaa', 'Ccc', 'Ggg']) await publishActivity(staff, { title });
  const { edges: second } = await page(first[1].cursor);
  expect([...first, ...second].map(({ node }) => node.title)).toEqual(['Bbb', 'Ddd', 'Fff', 'Ggg']);
});

const GUIDE = [
  ...readFileSync('docs/graphql.md', 'utf8').matchAll(
    /```graphql\n([^`]*)```|-d '\{"query": "(.*)"\}'/g,
  ),
].map(([, block, inline]) => block ?? inline);

test('the guide’s examples run with a key, and GraphiQL’s as a student', async () => {
  expect(GUIDE).toHaveLength(4);
  const key = createClient(campus.urls, async () => secrets[0]);
  for (const [client, example] of [
    ...GUIDE.map((each) => [key, each]),
    ...EXAMPLES.map((each) => [student, each]),
  ]) {
    const { data, errors } = await client.graphql(example);
    const [root] = Object.values(data ?? {});
    expect([example, errors, root?.userErrors ?? []]).toEqual([example, undefined, []]);
    expect(root.nodes ?? root.changes ?? [root]).not.toHaveLength(0);
  }
});

test('the change feed from its beginning gives the institutions that the demo adds itself', async () => {
  const key = createClient(campus.urls, async () => secrets[0]);
  const changes = [];
  for (let feed = { hasMore: true }; feed.hasMore; changes.push(...feed.changes))
    feed = await key.call(changeEndpoints.list, { first: 100, after: feed.cursor });
  expect(changes.map(({ entityId }) => entityId)).toEqual(
    expect.arrayContaining(institutions.map(({ id }) => id)),
  );
});

test('the open day is not over on the day that the demo is made', async () => {
  const { data } = await student.graphql(
    '{ activities(filter: { titlePattern: "Open Day at the Marine" }) { totalCount } }',
  );
  expect(data.activities.totalCount).toBe(1);
});
