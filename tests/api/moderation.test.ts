import { expect, test } from 'vitest';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { membershipEndpoints as memberships } from '#domain/communities/membership-contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import {
  forumEndpoints as forums,
  messageEndpoints as messages,
  postEndpoints as posts,
  reportEndpoints as reports,
} from '#domain/forums/contract.ts';
import { mentionableEndpoint } from '#domain/forums/mentions.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { notificationEndpoints as notifications } from '#domain/notifications/contract.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { privacyEndpoints as privacy } from '#domain/privacy/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import { versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addMember, decide, membershipOf, publishCommunity } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { refused } from '#tests/support/refusal.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });

const post = (user, { forumId }, description = 'Buy essays') =>
  user.call(posts.create, { forumId, title: 'An offer', description });
const report = (user, { id }) => user.call(messages.report, { id, reason: 'Spam' });
const reportsOf = (user, { id }) => user.nodes(reports.list, { communityId: id });
const ban = (user, open) =>
  user.call(reports.resolve, { ...versionOf(open), isUpheld: true, bansAuthor: true });
const told = async (user, type) =>
  (await user.nodes(notifications.list, {})).filter((each) => each.type === type);

async function scene(settings) {
  const community = await publishCommunity(campus, settings);
  const [ana, bob] = [await addMember(campus, community), await addMember(campus, community)];
  return { community, owner: community.owner, ana, bob };
}

async function makeModerator(community, user) {
  const membership = versionOf(await membershipOf(community, user));
  await community.owner.call(memberships.assignRole, { ...membership, role: 'Moderator' });
}

test('a reported moderator neither sees the report nor gets rid of it', async () => {
  const { community, owner, ana, bob } = await scene();
  await makeModerator(community, ana);
  const { id } = await post(ana, community);
  await report(bob, { id });
  const [open] = await reportsOf(owner, community);

  expect(await reportsOf(ana, community)).toEqual([]);
  expect(await ana.get(reports, open.id)).toBeUndefined();
  expect(await told(ana, 'MessageReported')).toEqual([]);
  await refused(ana.call(reports.resolve, { ...versionOf(open), isUpheld: false }), 'NOT_FOUND');
  await refused(ana.call(messages.hide, { id, isHidden: true }), 'FORBIDDEN');
  await owner.call(reports.resolve, { ...versionOf(open), isUpheld: true });
  await refused(ana.call(messages.hide, { id, isHidden: false }), 'FORBIDDEN');
});

test('a report on the only Owner goes to the Admins, who cannot ban her', async () => {
  const { community, owner, ana } = await scene();
  const before = await told(admin, 'MessageReported');
  await report(ana, await post(owner, community));
  expect(await told(admin, 'MessageReported')).toHaveLength(before.length + 1);
  const [open] = await reportsOf(admin, community);
  expect(open.allowedActions).not.toContain('ban');
  await refused(ban(admin, open), 'LAST_OWNER');
});

test('a report keeps the text and its picture through an edit and a deletion, until it is closed', async () => {
  const { community, owner, ana, bob } = await scene();
  const { fileId } = await ana.upload('PrivateImage', 'a.svg', PICTURE);
  const reportedText = `Buy essays ![](file:${fileId})`;
  const written = await post(ana, community, reportedText);
  await report(bob, written);
  campus.clock.advance(MINUTE);
  await ana.call(posts.update, { ...versionOf(written), title: 'Hello', description: 'Hello' });
  const kept = { reportedTitle: 'An offer', reportedText, isEditedSince: true, authorId: ana.id };
  expect(await reportsOf(owner, community)).toMatchObject([kept]);

  await ana.call(messages.delete, { id: written.id });
  for (let sweeps = 0; sweeps < 2; sweeps += 1) {
    campus.clock.advance(8 * DAY);
    await campus.api.sweep();
  }
  const [open] = await reportsOf(owner, community);
  expect(open).toMatchObject(kept);
  const { pathname, search } = new URL(open.reportedImages[0].url);
  expect((await campus.visitor.fetch(pathname + search)).status).toBe(200);
  expect(await owner.call(reports.resolve, { ...versionOf(open), isUpheld: true })).toMatchObject({
    status: 'Upheld',
    reportedTitle: null,
    reportedText: null,
    reportedImages: [],
  });
});

test('an erasure reaches a report’s copy, and an erased author cannot be banned', async () => {
  const { community, owner, ana, bob } = await scene();
  await report(bob, await post(ana, community, `I am ${mentionOf({ id: ana.id, name: 'Ana' })}`));
  await admin.call(privacy.erase, { id: ana.id, email: ana.email, keepBadges: false });
  const [open] = await reportsOf(owner, community);
  expect(open.reportedText).toMatch(/^I am \[/);
  expect(open.reportedText).not.toContain(ana.id);
  await refused(ban(owner, open), 'WRONG_STATE');
});

test('a ban holds for a CommunityModerator, and is refused for an administrator', async () => {
  const { community, owner, ana } = await scene();
  const local = (role) => addUser(campus, { institution: community.institution, roles: [role] });
  const [moderator, administrator] = [await local('CommunityModerator'), await local('LocalAdmin')];
  await makeModerator(community, ana);
  await report(ana, await post(moderator, community));
  const [open] = await reportsOf(owner, community);
  await refused(ban(ana, open), 'FORBIDDEN');
  await ban(owner, open);

  expect((await membershipOf(community, moderator)).status).toBe('Banned');
  expect((await moderator.get(communities, community.id)).allowedActions).toEqual([
    'view',
    'readForums',
  ]);
  await refused(post(moderator, community), 'FORBIDDEN');
  expect(await decide(community, 'Unban', [moderator])).toEqual([null]);
  await post(moderator, community);

  await administrator.call(communities.join, { communityId: community.id, acceptedTerms: true });
  expect(await decide(community, 'Ban', [administrator])).toEqual(['ADMINISTRATOR_NOT_BANNABLE']);
});

test('a ban from the global forum leaves the rest of the global community, and can be lifted', async () => {
  const [{ edges }] = await admin.call(forums.listByCommunities, {
    parentIds: [GLOBAL_COMMUNITY_ID],
  });
  const global = { id: GLOBAL_COMMUNITY_ID, forumId: edges[0].node.id, owner: admin };
  const [spammer, reader] = [
    await addUser(campus, { roles: ['ActivityCoordinator'] }),
    await addUser(campus),
  ];
  const spam = await post(spammer, global);
  await report(reader, spam);
  await ban(admin, (await reportsOf(admin, global))[0]);

  expect(await reader.get(posts, spam.id)).toBeUndefined();
  const { allowedActions } = await spammer.get(communities, global.id);
  expect(allowedActions).toContain('createActivity');
  expect(allowedActions).not.toContain('writeForums');
  await refused(post(spammer, global), 'FORBIDDEN');
  const offered = await reader.nodes(mentionableEndpoint, { first: 100, namePattern: 'Ana' });
  expect(offered.map(({ id }) => id)).toContain(admin.id);
  expect(offered.map(({ id }) => id)).not.toContain(spammer.id);

  expect(await decide(global, 'Unban', [spammer])).toEqual([null]);
  expect(await membershipOf(global, spammer)).toBeUndefined();
  await post(spammer, global);
});

test('only those who would be told are offered for a mention, which follows a change of name', async () => {
  const { community, owner, ana, bob } = await scene({ isForumVisible: true });
  await decide(community, 'Remove', [bob]);
  const offeredTo = (user) => user.nodes(mentionableEndpoint, { communityId: community.id });
  expect((await offeredTo(owner)).map(({ id }) => id)).toEqual([ana.id]);
  expect(await offeredTo(bob)).toEqual([]);

  const { id } = await post(owner, community, `Hi ${mentionOf({ id: ana.id, name: 'Ana Old' })}`);
  const account = versionOf(await ana.get(users, ana.id));
  await ana.call(users.update, { ...account, name: 'Ana', surname: 'New' });
  expect((await bob.get(posts, id)).description).toBe(`Hi [@Ana New](user:${ana.id})`);
});

test('members are told that their community is deleted, and those who left are not', async () => {
  const { community, owner, ana, bob } = await scene({ name: 'Star gazers' });
  await bob.call(communities.leave, { communityId: community.id });
  await owner.call(communities.delete, versionOf(await owner.get(communities, community.id)));
  expect(JSON.stringify(await told(ana, 'CommunityDeleted'))).toContain('Star gazers');
  expect(await told(bob, 'CommunityDeleted')).toEqual([]);
});
