import { defineLifecycle } from '../platform/lifecycle.ts';
import type { JoinStatus } from './vocabulary.ts';

interface MembershipSituation {
  status: JoinStatus | null;
  requiresJoinValidation: boolean;
}

export const membershipLifecycle = defineLifecycle<'join', JoinStatus, MembershipSituation>({
  join: {
    from: [null, 'Left'],
    to: ({ requiresJoinValidation }) => (requiresJoinValidation ? 'Pending' : 'Accepted'),
    otherwise: 'ALREADY_MEMBER',
  },
});
