import type { Problem } from '../platform/errors.ts';
import { defineLifecycle } from '../platform/lifecycle.ts';
import { missingFields } from '../platform/validation.ts';
import type { BadgeStatus } from './vocabulary.ts';

export const badgeLifecycle = defineLifecycle<
  'edit' | 'submit' | 'approve' | 'reject',
  BadgeStatus,
  { status: BadgeStatus }
>({
  edit: { from: ['Draft'], to: 'Draft' },
  submit: { from: ['Draft'], to: 'PendingApproval' },
  approve: { from: ['PendingApproval'], to: 'Approved' },
  reject: { from: ['PendingApproval'], to: 'Draft' },
});

interface Draft {
  description: string | null;
  criteria: string | null;
  canExpire: boolean;
  expiryDate: string | null;
}

export function submissionProblems(draft: Draft): Problem[] {
  const required = ['description', 'criteria'] as const;
  return missingFields(draft, draft.canExpire ? [...required, 'expiryDate'] : required);
}
