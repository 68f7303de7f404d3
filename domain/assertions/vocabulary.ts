export const VERIFICATION_STATUSES = [
  'Valid',
  'Revoked',
  'Expired',
  'NotYetValid',
  'Invalid',
  'Unverifiable',
] as const;
export type VerificationStatus = (typeof VERIFICATION_STATUSES)[number];

export const ASSERTION_SORT_FIELDS = ['Name', 'CreationDate'] as const;
