import { ROUTES_BY_NAME } from '../attempts.ts';
import { ADMINISTRATORS, COMMUNITY_ROLES, EVERYONE, except, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people, addLocal, addMembership, addHomeCommunity }) {
  const call = (person, route, input) => person.call(ROUTES_BY_NAME.get(route).endpoint, input);
  const first = async (...request) => (await call(...request)).edges[0].node;
  const { Owner, Member, user } = people;
  const community = await addHomeCommunity({ isForumVisible: false });
  const here = { communityId: community.id };

  const [listed, shy] = [await addLocal(), await addLocal()];
  for (const person of [listed, shy]) await addMembership(community, person, 'Member');
  for (const person of [listed, user]) await call(person, 'People/SetListed', { isListed: true });
  const letter = { subject: 'A project', text: 'Shall we?' };
  const message = await call(shy, 'DirectMessages/Send', { ...letter, recipientId: user.id });
  const reported = await call(shy, 'DirectMessages/Send', { ...letter, recipientId: user.id });
  await call(user, 'DirectMessages/Report', { id: reported.id, reason: 'Rude.' });
  await call(user, 'People/Block', { userId: listed.id, isBlocked: true });
  await call(user, 'People/SetListed', { isListed: false });

  const link = await call(Owner, 'Invitations/CreateLink', { ...here, days: 7 });
  const token = new URL(link.url).searchParams.get('token');
  const email = 'invited@outside.example';
  await call(Owner, 'Invitations/Send', { ...here, addresses: email });
  const mailed = await campus.mailedToken(email);

  const { id: forumId } = await call(Owner, 'Forums/Create', { ...here, name: 'Plans' });
  const { fileId } = await Member.upload('Attachment', 'Plan.pdf', '%PDF-1.7');
  const { id } = await call(Member, 'Posts/Create', {
    forumId,
    title: 'When?',
    description: 'Say.',
    isQuestion: true,
    poll: { choices: ['Now', 'Later'] },
    attachmentIds: [fileId],
  });
  const answer = await call(Owner, 'Comments/Create', { postId: id, text: 'Now.' });
  const file = await first(Member, 'ForumFiles/List', here);

  const managers = ['Owner', ...ADMINISTRATORS];
  const moderators = [...managers, 'Moderator', 'CommunityModerator'];
  const keepers = [...moderators, 'Member'];
  const insiders = [...keepers, 'ActivityOwner'];
  const members = { parentIds: [community.id] };
  return [
    listing('People/List', 'people', SIGNED_IN, listed),
    listing('People/List', 'people', [], shy),
    listing('People/ListByCommunities', null, insiders, listed, members),
    listing('People/ListByCommunities', null, moderators, shy, members),
    listing('People/ListSharedCommunities', null, COMMUNITY_ROLES, community, {
      parentIds: [listed.id],
    }),
    listing('People/ListBlocked', 'blockedPeople', ['user'], listed),
    row('People/SetListed', 'personSetListed', SIGNED_IN, { isListed: true }),
    row('People/Block', 'personBlock', SIGNED_IN, { userId: shy.id, isBlocked: true }),
    lookup('DirectMessages/GetByIds', null, ['user'], message),
    listing('DirectMessages/List', 'directMessages', ['user'], message),
    listing('DirectMessages/List', 'directMessages', ADMINISTRATORS, reported, { box: 'Reported' }),
    row('DirectMessages/Send', 'directMessageSend', SIGNED_IN, {
      ...letter,
      recipientId: listed.id,
    }),
    row('DirectMessages/Send', null, ['user'], { ...letter, recipientId: shy.id }),
    row('DirectMessages/Report', 'directMessageReport', ['user'], {
      id: message.id,
      reason: 'Rude.',
    }),
    row('DirectMessages/CloseReport', 'directMessageCloseReport', ADMINISTRATORS, {
      id: reported.id,
    }),

    lookup('Invitations/GetByIds', null, moderators, link),
    listing('Invitations/List', 'invitations', moderators, link, here),
    row('Invitations/Preview', 'invitationPreview', EVERYONE, { token }, { shows: community.id }),
    row('Invitations/Send', 'invitationsSend', moderators, {
      ...here,
      addresses: 'a@outside.example',
    }),
    row('Invitations/CreateLink', 'invitationCreateLink', moderators, { ...here, days: 1 }),
    row('Invitations/Revoke', 'invitationRevoke', moderators, { id: link.id }),
    row(
      'Invitations/Accept',
      'invitationAccept',
      except(SIGNED_IN, ...COMMUNITY_ROLES),
      { token, acceptedTerms: true },
      { others: Object.fromEntries(COMMUNITY_ROLES.map((name) => [name, 'ALREADY_MEMBER'])) },
    ),
    row('Invitations/Decline', 'invitationDecline', EVERYONE, { token: mailed }),
    row('Communities/Mute', 'communityMute', COMMUNITY_ROLES, { ...here, isMuted: true }),
    row('Communities/GetInsights', 'communityInsights', managers, here, { shows: 'maxMegabytes' }),
    row('Memberships/Export', 'membershipsExport', managers, { ...here, format: 'Csv' }),
    row(
      'GET /spreadsheets/members',
      null,
      EVERYONE,
      {},
      { url: '/spreadsheets/members?token=forged', gives: 'LINK_INVALID' },
    ),

    row('Posts/Vote', 'postVote', insiders, { id, choices: [0] }),
    row('Posts/ClosePoll', 'postClosePoll', keepers, { id }),
    row('Posts/AcceptAnswer', 'postAcceptAnswer', keepers, { id, commentId: answer.id }),
    lookup('ForumFiles/GetByIds', null, insiders, file),
    listing('ForumFiles/List', 'forumFiles', insiders, file, here),
    row('ForumFiles/Remove', 'forumFileRemove', keepers, { id: file.id }),
  ];
}
