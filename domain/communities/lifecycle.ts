import type { Problem } from '../platform/errors.ts';
import { defineLifecycle, type Guard } from '../platform/lifecycle.ts';
import { missingFields } from '../platform/validation.ts';
import type { CommunityStatus, JoinStatus, MembershipDecision } from './vocabulary.ts';

export const communityLifecycle = defineLifecycle<
  'edit' | 'submit' | 'approve' | 'requestChanges' | 'highlight',
  CommunityStatus,
  { status: CommunityStatus }
>({
  edit: { from: ['Draft', 'Approved'], to: ({ status }) => status },
  submit: { from: ['Draft'], to: 'PendingApproval' },
  approve: { from: ['PendingApproval'], to: 'Approved' },
  requestChanges: { from: ['PendingApproval'], to: 'Draft' },
  highlight: { from: ['Approved'], to: 'Approved' },
});

const REQUIRED_TO_SUBMIT = ['shortDescription', 'description', 'sdgs'] as const;

/** A draft may be incomplete; this must hold from its submission onwards. */
export function submissionProblems(
  draft: Record<(typeof REQUIRED_TO_SUBMIT)[number], unknown>,
): Problem[] {
  return missingFields(draft, REQUIRED_TO_SUBMIT);
}

export interface MembershipSituation {
  status: JoinStatus | null;
  requiresJoinValidation: boolean;
  isLastOwner: boolean;
  /** An Admin or a local LocalAdmin, whose rights no ban could take away. */
  isAdministrator?: boolean;
}

const keepsAnOwner: Guard<MembershipSituation> = ({ isLastOwner }) =>
  isLastOwner ? 'LAST_OWNER' : null;

const wouldHold: Guard<MembershipSituation> = ({ isAdministrator }) =>
  isAdministrator ? 'ADMINISTRATOR_NOT_BANNABLE' : null;

export const membershipLifecycle = defineLifecycle<
  'join' | 'joinInvited' | 'leave' | 'assignRole' | Lowercase<MembershipDecision>,
  JoinStatus,
  MembershipSituation
>({
  join: {
    from: [null, 'Left'],
    to: ({ requiresJoinValidation }) => (requiresJoinValidation ? 'Pending' : 'Accepted'),
    otherwise: 'ALREADY_MEMBER',
  },
  joinInvited: { from: [null, 'Left', 'Pending'], to: 'Accepted', otherwise: 'ALREADY_MEMBER' },
  leave: { from: ['Pending', 'Accepted'], to: 'Left', guards: [keepsAnOwner] },
  assignRole: { from: ['Accepted'], to: 'Accepted', guards: [keepsAnOwner] },
  accept: { from: ['Pending'], to: 'Accepted' },
  // The request is then removed, which leaves its sender as free to ask again as one who left.
  decline: { from: ['Pending'], to: 'Left' },
  remove: { from: ['Accepted'], to: 'Left', guards: [keepsAnOwner] },
  ban: { from: ['Pending', 'Accepted', 'Left'], to: 'Banned', guards: [keepsAnOwner, wouldHold] },
  unban: { from: ['Banned'], to: 'Left' },
});
