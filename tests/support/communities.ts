import { insertCommunity } from '#api/features/communities/queries/write.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { forumEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { newId } from '#domain/platform/ids.ts';
import { versionOf } from './activities.ts';
import { addStaff, addUser } from './people.ts';

export async function addCommunity({ ctx, clock }, overrides = {}) {
  const community = {
    id: newId('Community'),
    name: 'Test community',
    status: 'Approved',
    createdAt: clock.now(),
    ...overrides,
  };
  await insertCommunity(ctx, community);
  return community;
}

export const COMPLETE_COMMUNITY = {
  name: 'Open science',
  shortDescription: 'Short.',
  description: 'Long.',
  sdgs: ['QualityEducation'],
};

/** An approved community, made as users make one, with the people who did it and its general forum. */
export async function publishCommunity(campus, overrides = {}) {
  const staff = await addStaff(campus);
  const owner = await addUser(campus, {
    institution: staff.institution,
    roles: ['CommunityCoordinator'],
  });
  const submitted = await owner.call(communityEndpoints.create, {
    ...COMPLETE_COMMUNITY,
    ...overrides,
    submitForApproval: true,
  });
  const community = await staff.approver.call(communityEndpoints.approve, versionOf(submitted));
  const [{ edges }] = await owner.call(forumEndpoints.listByCommunities, {
    parentIds: [community.id],
  });
  return { ...community, ...staff, owner, forumId: edges[0].node.id };
}

export async function addMember(campus, community) {
  const member = await addUser(campus);
  await member.call(communityEndpoints.join, { communityId: community.id, acceptedTerms: true });
  return member;
}

export async function membershipOf(community, user) {
  const memberships = await community.owner.nodes(membershipEndpoints.list, {
    communityId: community.id,
  });
  return memberships.find(({ userId }) => userId === user.id);
}

/** Gives each person's error code, or null where the decision was made. */
export async function decide(community, decision, users, by = community.owner) {
  const items = await Promise.all(
    users.map(async (user) => versionOf(await membershipOf(community, user))),
  );
  const { rows } = await by.call(membershipEndpoints.decide, { decision, items });
  return rows.map(({ error }) => error?.code ?? null);
}

export function publishPost(author, { forumId }, more = {}) {
  return author.call(postEndpoints.create, {
    forumId,
    title: 'A question',
    description: 'Why?',
    ...more,
  });
}

/** The token of the latest invitation that was mailed to an address, as a letter or a notification. */
export async function invitationTokenOf(campus, email) {
  const { text } = (await campus.mailTo(email)).findLast(({ subject }) =>
    subject.includes('invited'),
  );
  return /invitation\?token=([\w.-]+)/.exec(text)[1];
}
