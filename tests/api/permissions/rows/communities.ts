import { versionOf } from '#tests/support/activities.ts';
import {
  ADMINISTRATORS,
  APPROVERS,
  COMMUNITY_ROLES,
  EVERYONE,
  except,
  SIGNED_IN,
} from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, addLocal, addMembership, addHomeCommunity }) {
  const approved = await addHomeCommunity();
  const draft = await addHomeCommunity({ status: 'Draft' });
  const pending = await addHomeCommunity({
    status: 'PendingApproval',
    submittedAt: campus.clock.now(),
  });
  const member = await addMembership(approved, await addLocal(), 'Member');
  const request = await addMembership(approved, await addLocal(), 'Member', 'Pending');
  await addMembership(approved, await addLocal(), 'Owner');

  const managers = ['Owner', ...ADMINISTRATORS];
  const moderators = [...managers, 'Moderator', 'CommunityModerator'];
  const command = (name, allowed, input, more) =>
    row(`Communities/${name}`, `community${name}`, allowed, input, more);
  const unless = (names, code) => ({
    others: Object.fromEntries(names.map((name) => [name, code])),
  });
  const strangers = except(SIGNED_IN, ...COMMUNITY_ROLES);
  return [
    lookup('Communities/GetByIds', 'community', EVERYONE, approved),
    lookup('Communities/GetByIds', 'community', managers, draft),
    listing('Communities/List', 'communities', APPROVERS, pending, { scope: 'AwaitingReview' }),
    row('Communities/ListByProviders', null, EVERYONE, { parentIds: [approved.providerId] }),
    command('Create', ['CommunityCoordinator', 'outsider', 'Admin'], { name: 'A community' }),
    command('Update', managers, { ...versionOf(approved), name: 'Changed' }),
    command('Submit', managers, versionOf(draft)),
    command('Approve', APPROVERS, versionOf(pending)),
    command('RequestChanges', APPROVERS, { ...versionOf(pending), reason: 'Because.' }),
    command('Highlight', ['CommunicationAdmin', 'Admin'], { id: approved.id, isHighlighted: true }),
    command('Delete', managers, versionOf(approved)),
    command('HandOver', managers, { ...versionOf(approved), userId: member.userId }),
    command(
      'Join',
      strangers,
      { communityId: approved.id, acceptedTerms: true },
      unless(COMMUNITY_ROLES, 'ALREADY_MEMBER'),
    ),
    command(
      'Leave',
      COMMUNITY_ROLES,
      { communityId: approved.id },
      unless(strangers, 'WRONG_STATE'),
    ),

    lookup('Memberships/GetByIds', null, moderators, request),
    listing('Memberships/List', 'memberships', moderators, request, { communityId: approved.id }),
    row('Memberships/Decide', 'membershipsDecide', moderators, {
      items: [versionOf(request)],
      decision: 'Accept',
    }),
    row('Memberships/Decide', null, managers, { items: [versionOf(member)], decision: 'Remove' }),
    row('Memberships/AssignRole', 'membershipAssignRole', managers, {
      ...versionOf(member),
      role: 'Moderator',
    }),
  ];
}
