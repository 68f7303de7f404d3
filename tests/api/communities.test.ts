import { expect, test } from 'vitest';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addCommunity } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const student = await addUser(campus);
const join = (communityId, acceptedTerms = true) =>
  student.call(communities.join, { communityId, acceptedTerms });

test('joining needs the terms, counts once, and shows in "my communities"', async () => {
  const { id } = await addCommunity(campus);
  await expect(join(id, false)).rejects.toMatchObject({ code: 'TERMS_NOT_ACCEPTED' });
  expect(await join(id)).toMatchObject({
    viewerJoinStatus: 'Accepted',
    viewerRole: 'Member',
    memberCount: 1,
  });
  await expect(join(id)).rejects.toMatchObject({ code: 'ALREADY_MEMBER' });
  expect(await student.nodes(communities.list, { myCommunitiesOnly: true })).toMatchObject([
    { id },
  ]);
});

test('a community that validates its members leaves a request pending', async () => {
  const { id } = await addCommunity(campus, { requiresJoinValidation: true });
  expect(await join(id)).toMatchObject({
    viewerJoinStatus: 'Pending',
    viewerRole: null,
    memberCount: 0,
  });
});

test('a draft cannot be seen or joined, and the global community needs no joining', async () => {
  const { id } = await addCommunity(campus, { status: 'Draft' });
  expect(await student.get(communities, id)).toBeUndefined();
  await expect(join(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(join(GLOBAL_COMMUNITY_ID)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});
