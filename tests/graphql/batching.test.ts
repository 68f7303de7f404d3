import { expect, test } from 'vitest';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { apply, publishActivity, publishBadge } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const student = await addUser(campus);

// Twenty each of institutions, coordinators and communities, so that no cache can hide a missing batch.
for (let host = 0; host < 20; host += 1) {
  const staff = await addStaff(campus, { sendNotifications: false });
  const { id: communityId } = await addCommunity(campus);
  await staff.coordinator.call(communityEndpoints.join, { communityId, acceptedTerms: true });
  for (let round = 0; round < 5; round += 1) {
    const activity = await publishActivity(staff, {
      communityId,
      title: `Activity ${round}-${host}`,
    });
    if (round === 0) await Promise.all([publishBadge(staff, activity), apply(student, activity)]);
  }
}

async function costOf(query, first) {
  let result;
  await student.token();
  const cost = await campus.costOf(async () => (result = await student.graphql(query, { first })));
  expect(result.errors).toBeUndefined();
  expect(result.data.list.nodes).toHaveLength(first);
  return cost;
}

test('a page of 100 activities makes as many upstream calls and SQL statements as a page of 5', async () => {
  const query = `query ($first: Int) { list: activities(first: $first, sortField: Name) {
    totalCount
    nodes { title placesLeft community { name } provider { name } coordinator { name } badge { name } viewerEnrollment { state } }
  } }`;
  const small = await costOf(query, 5);
  expect(small.upstreamCalls).toBe(6);
  expect(small.statements).toBeGreaterThan(6);
  expect(await costOf(query, 100)).toEqual(small);
});

test('nested connections batch by parent', async () => {
  const query =
    'query ($first: Int) { list: communities(first: $first) { nodes { activities(first: 3) { totalCount nodes { title } } } } }';
  const small = await costOf(query, 2);
  expect(small.upstreamCalls).toBe(2);
  expect(await costOf(query, 20)).toEqual(small);
});

test('a total is counted only when it is selected, also through a fragment', async () => {
  const without = await costOf(
    'query ($first: Int) { list: activities(first: $first) { nodes { id } } }',
    5,
  );
  const counted = await costOf(
    'query ($first: Int) { list: activities(first: $first) { nodes { id } ...Total } } fragment Total on ActivityConnection { totalCount }',
    5,
  );
  expect(counted.statements).toBe(without.statements + 1);
});
