import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
// With equal titles and equal dates, so that ties have to be broken.
for (const [index, title] of [
  'Zebra',
  'ăsta',
  'Same',
  'Same',
  'Same',
  'Bravo',
  'échelle',
].entries()) {
  if (index % 2 === 0) campus.clock.advance(1_500);
  await publishActivity(staff, { title });
}

const list = (input) => campus.visitor.call(activities.list, input);

test('names sort as people expect, not by their bytes', async () => {
  const { edges } = await list({ sortField: 'Name' });
  expect(edges.map(({ node }) => node.title)).toEqual([
    'ăsta',
    'Bravo',
    'échelle',
    'Same',
    'Same',
    'Same',
    'Zebra',
  ]);
});

test.each([
  { sortField: 'Name' },
  { sortField: 'Name', sortDirection: 'Descending' },
  { sortField: 'PublishDate' },
  { sortField: 'PublishDate', sortDirection: 'Ascending' },
])('every way of paging by %o gives the same list', async (sort) => {
  const { edges: all } = await list(sort);
  const [forwards, backwards, numbered] = [[], [], []];
  for (let more = true; more;) {
    const page = await list({ ...sort, first: 2, after: forwards.at(-1)?.cursor });
    forwards.push(...page.edges);
    more = page.hasNextPage;
  }
  for (let more = true; more;) {
    const page = await list({ ...sort, last: 2, before: backwards[0]?.cursor });
    backwards.unshift(...page.edges);
    more = page.hasPreviousPage;
  }
  for (const page of [1, 2, 3]) numbered.push(...(await list({ ...sort, first: 3, page })).edges);
  const [ofParent, ofNobody] = await campus.visitor.call(activities.listByCommunities, {
    ...sort,
    parentIds: [GLOBAL_COMMUNITY_ID, 'none'],
    withTotal: true,
  });

  expect(all).toHaveLength(7);
  expect([forwards, backwards, numbered, ofParent.edges]).toEqual([all, all, all, all]);
  expect([ofParent.totalCount, ofNobody.totalCount]).toEqual([7, 0]);
});

test('a cursor is bound to its sort, and bad paging is refused on its field', async () => {
  const { cursor } = (await list({ sortField: 'Name' })).edges[0];
  for (const [input, field] of [
    [{ after: cursor }, 'after'],
    [{ before: 'junk' }, 'before'],
    [{ first: 101 }, 'first'],
    [{ first: -1 }, 'first'],
    [{ first: 1, last: 1 }, 'last'],
    [{ page: 2, last: 1 }, 'page'],
  ]) {
    await expect(list(input)).rejects.toMatchObject({ status: 422, details: [{ field }] });
  }
});
