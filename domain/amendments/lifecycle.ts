import { defineLifecycle } from '../platform/lifecycle.ts';

export const AMENDMENT_STATUSES = ['PendingApproval', 'Approved', 'Rejected', 'Withdrawn'] as const;
export type AmendmentStatus = (typeof AMENDMENT_STATUSES)[number];
export type AmendmentOutcome = 'approve' | 'reject' | 'withdraw';

/** The status is that of the item's latest amendment, so only one can wait at a time. */
export const amendmentLifecycle = defineLifecycle<
  'propose' | AmendmentOutcome,
  AmendmentStatus,
  { status: AmendmentStatus | null }
>({
  propose: {
    from: [null, 'Approved', 'Rejected', 'Withdrawn'],
    otherwise: 'AMENDMENT_PENDING',
    to: 'PendingApproval',
  },
  approve: { from: ['PendingApproval'], to: 'Approved' },
  reject: { from: ['PendingApproval'], to: 'Rejected' },
  withdraw: { from: ['PendingApproval'], to: 'Withdrawn' },
});
