import { expect, test } from 'vitest';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { membershipEndpoints as memberships } from '#domain/communities/membership-contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import {
  addCommunity,
  addMember,
  decide,
  membershipOf,
  publishCommunity,
} from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { refused } from '#tests/support/refusal.ts';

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

test('requests are decided together, each with its own result, and a declined one is removed', async () => {
  const community = await publishCommunity(campus, { requiresJoinValidation: true });
  const [ana, bob] = [await addMember(campus, community), await addMember(campus, community)];
  expect(await campus.subjectsTo(community.owner)).toContain(
    'Someone has asked to join “Open science”',
  );
  expect(await membershipOf(community, ana)).toMatchObject({ acceptedTerms: true });
  expect(await ana.nodes(memberships.list, {})).toEqual([]);
  expect(await decide(community, 'Accept', [ana, bob], ana)).toEqual(['FORBIDDEN', 'NOT_FOUND']);

  expect(await decide(community, 'Accept', [community.owner, ana])).toEqual(['WRONG_STATE', null]);
  expect(await decide(community, 'Decline', [bob])).toEqual([null]);
  expect(await membershipOf(community, bob)).toBeUndefined();
  expect(await campus.subjectsTo(ana)).toEqual(['You are now a member of “Open science”']);
  expect(await campus.subjectsTo(bob)).toEqual([
    'Your request to join “Open science” was declined',
  ]);
});

test('someone who left may come back, and someone banned may not until the ban is lifted', async () => {
  const community = await publishCommunity(campus);
  const communityId = community.id;
  await join(communityId);
  expect(await student.call(communities.leave, { communityId })).toMatchObject({
    viewerJoinStatus: 'Left',
    memberCount: 1,
  });
  await join(communityId);
  await decide(community, 'Ban', [student]);
  await refused(student.call(communities.leave, { communityId }), 'WRONG_STATE');
  await refused(join(communityId), 'BANNED');
  await decide(community, 'Unban', [student]);
  expect((await campus.mailTo(student.email)).map(({ subject }) => subject)).toContain(
    `You may join “${community.name}” again`,
  );
  expect((await join(communityId)).viewerJoinStatus).toBe('Accepted');
});

test('a Moderator bans members but no Owner, and the last Owner goes only after a handover', async () => {
  const community = await publishCommunity(campus);
  const { id: communityId, owner } = community;
  const [moderator, member] = [
    await addMember(campus, community),
    await addMember(campus, community),
  ];
  const assign = async (by, user, role) =>
    by.call(memberships.assignRole, { ...versionOf(await membershipOf(community, user)), role });
  await assign(owner, moderator, 'Moderator');
  await refused(assign(moderator, moderator, 'Owner'), 'FORBIDDEN');
  expect(await decide(community, 'Remove', [member], moderator)).toEqual(['FORBIDDEN']);
  expect(await decide(community, 'Ban', [owner, member], moderator)).toEqual(['FORBIDDEN', null]);

  await refused(assign(owner, owner, 'Member'), 'LAST_OWNER');
  await refused(owner.call(communities.leave, { communityId }), 'LAST_OWNER');
  await refused(
    owner.call(communities.handOver, { ...versionOf(community), userId: member.id }),
    'PERSON_BANNED',
  );
  await owner.call(communities.handOver, { ...versionOf(community), userId: moderator.id });
  expect((await moderator.get(communities, communityId)).viewerRole).toBe('Owner');
  expect((await owner.call(communities.leave, { communityId })).viewerJoinStatus).toBe('Left');
});

test('a suspended person neither takes a community over nor counts as its other Owner', async () => {
  const community = await publishCommunity(campus);
  const [{ owner }, peer] = [community, await addMember(campus, community)];
  await owner.call(memberships.assignRole, {
    ...versionOf(await membershipOf(community, peer)),
    role: 'Owner',
  });
  await (await addUser(campus, { roles: ['Admin'] })).call(administration.suspend, { id: peer.id });
  await expect(
    owner.call(communities.handOver, { ...versionOf(community), userId: peer.id }),
  ).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(owner.call(communities.leave, { communityId: community.id })).rejects.toMatchObject({
    code: 'LAST_OWNER',
  });
});
