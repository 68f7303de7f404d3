export const BADGE_STATUSES = ['Draft', 'PendingApproval', 'Approved'] as const;
export type BadgeStatus = (typeof BADGE_STATUSES)[number];
