export const BADGE_STATUSES = ['Draft', 'PendingApproval', 'Approved'] as const;
export type BadgeStatus = (typeof BADGE_STATUSES)[number];

export const BADGE_SORT_FIELDS = ['Name', 'CreationDate'] as const;
