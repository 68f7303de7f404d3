import { definePolicy, grant } from '../access/policy.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { membershipLifecycle } from './lifecycle.ts';
import type { JoinStatus } from './vocabulary.ts';

const mayJoin: Guard<{ viewerJoinStatus: JoinStatus | null; requiresJoinValidation: boolean }> = ({
  viewerJoinStatus: status,
  requiresJoinValidation,
}) =>
  status === 'Banned'
    ? 'BANNED'
    : membershipLifecycle.guard('join')({ status, requiresJoinValidation });

export const communityPolicy = definePolicy({
  traits: {
    approved: 'it is approved',
    submitted: 'it has been submitted',
    joinable: 'it is not the global community',
    local: 'it belongs to their institution',
    member: 'they are a member, as everyone is of the global community',
    activityOwner: 'they are an ActivityOwner in it',
    owner: 'they are an Owner of it',
  },
  grants: {
    view: [
      grant('anyone', 'approved'),
      grant('user', 'owner'),
      grant('OfferApprover', 'local', 'submitted'),
      grant('GlobalOfferApprover', 'submitted'),
      grant('LocalAdmin', 'local'),
      grant('Admin'),
    ],
    join: [grant('user', 'approved', 'joinable')],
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
  guards: { join: mayJoin },
});
