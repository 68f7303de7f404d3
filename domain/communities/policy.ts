import { definePolicy, grant } from '../access/policy.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { communityLifecycle, membershipLifecycle, type MembershipSituation } from './lifecycle.ts';
import {
  type CommunityStatus,
  INVITATION_REFUSALS,
  type InvitationStatus,
  type JoinStatus,
} from './vocabulary.ts';

interface CommunitySituation extends Omit<MembershipSituation, 'status'> {
  status: CommunityStatus;
  viewerJoinStatus: JoinStatus | null;
}

const viewerMay =
  (event: 'join' | 'leave'): Guard<CommunitySituation> =>
  (community) =>
    event === 'join' && community.viewerJoinStatus === 'Banned'
      ? 'BANNED'
      : membershipLifecycle.guard(event)({ ...community, status: community.viewerJoinStatus });

const MANAGERS = [grant('user', 'owner'), grant('LocalAdmin', 'local'), grant('Admin')];
const REVIEWERS = [
  grant('OfferApprover', 'local', 'submitted'),
  grant('GlobalOfferApprover', 'submitted'),
];
const MODERATORS = [
  grant('user', 'approved', 'moderator'),
  grant('user', 'approved', 'owner'),
  grant('CommunityModerator', 'approved', 'local', 'unbanned'),
  grant('LocalAdmin', 'approved', 'local'),
  grant('Admin', 'approved'),
];
const PARTICIPANTS = [grant('user', 'approved', 'member', 'unbanned'), ...MODERATORS];
const MANAGERS_UNLESS_GLOBAL = MANAGERS.map(({ to, when }) => grant(to, ...when, 'joinable'));

export const communityPolicy = definePolicy({
  traits: {
    approved: 'it is approved',
    submitted: 'it has been submitted',
    joinable: 'it is not the global community',
    openForums: 'anyone may read its forums',
    local: 'it belongs to their institution',
    independent: 'they neither created nor own it',
    member: 'they are a member, as everyone is of the global community',
    unbanned: 'they are not banned from it',
    activityOwner: 'they are an ActivityOwner in it',
    moderator: 'they are a Moderator in it',
    owner: 'they are an Owner of it',
  },
  grants: {
    view: [grant('anyone', 'approved'), ...MANAGERS, ...REVIEWERS],
    viewInternals: [...MANAGERS, ...REVIEWERS],
    manage: MANAGERS,
    edit: MANAGERS,
    submit: MANAGERS,
    delete: MANAGERS_UNLESS_GLOBAL,
    handOver: MANAGERS_UNLESS_GLOBAL,
    review: [
      grant('OfferApprover', 'local', 'independent'),
      grant('GlobalOfferApprover', 'independent'),
      grant('Admin'),
    ],
    highlight: [grant('CommunicationAdmin', 'approved'), grant('Admin')],
    join: [grant('user', 'approved', 'joinable')],
    leave: [grant('user', 'approved', 'joinable')],
    readForums: [grant('anyone', 'approved', 'openForums'), ...PARTICIPANTS],
    writeForums: PARTICIPANTS,
    viewMembers: [grant('user', 'approved', 'openForums', 'unbanned'), ...PARTICIPANTS],
    moderate: MODERATORS,
    invite: MODERATORS.map(({ to, when }) => grant(to, ...when, 'joinable')),
    mute: [grant('user', 'approved', 'member', 'joinable')],
    createActivity: [
      grant('user', 'approved', 'activityOwner'),
      grant('user', 'approved', 'owner'),
      grant('ActivityCoordinator', 'approved', 'member'),
      grant('JointDegreeCoordinator', 'approved', 'member'),
      grant('LocalAdmin', 'approved', 'member'),
      grant('LocalAdmin', 'approved', 'local'),
      grant('Admin', 'approved'),
    ],
  },
  guards: {
    edit: communityLifecycle.guard('edit'),
    submit: communityLifecycle.guard('submit'),
    review: communityLifecycle.guard('approve'),
    highlight: communityLifecycle.guard('highlight'),
    join: viewerMay('join'),
    leave: viewerMay('leave'),
  },
});

export const COMMUNITY_CREATORS = [grant('CommunityCoordinator'), grant('Admin')];

export const membershipPolicy = definePolicy({
  traits: {
    own: 'it is their own membership',
    other: 'it is someone else’s',
    ordinary: 'the member is no Moderator, Owner or local CommunityModerator',
    moderator: 'they moderate the community',
    manager: 'they own or administer the community',
  },
  grants: {
    view: [grant('user', 'own'), grant('user', 'moderator'), grant('user', 'manager')],
    accept: [grant('user', 'moderator')],
    decline: [grant('user', 'moderator')],
    remove: [grant('user', 'manager', 'other')],
    ban: [grant('user', 'moderator', 'ordinary', 'other'), grant('user', 'manager', 'other')],
    unban: [grant('user', 'moderator', 'other')],
    assignRole: [grant('user', 'manager')],
  },
  guards: {
    accept: membershipLifecycle.guard('accept'),
    decline: membershipLifecycle.guard('decline'),
    remove: membershipLifecycle.guard('remove'),
    ban: membershipLifecycle.guard('ban'),
    unban: membershipLifecycle.guard('unban'),
    assignRole: membershipLifecycle.guard('assignRole'),
  },
});

export const invitationPolicy = definePolicy({
  traits: {
    inviter: 'they may invite people to the community',
    invitee: 'it was sent to them, or to their address',
  },
  grants: {
    view: [grant('user', 'inviter'), grant('user', 'invitee')],
    revoke: [grant('user', 'inviter')],
  },
  guards: { revoke: ({ status }: { status: InvitationStatus }) => INVITATION_REFUSALS[status] },
});
