export const COMMUNITY_STATUSES = ['Draft', 'PendingApproval', 'Approved'] as const;
export type CommunityStatus = (typeof COMMUNITY_STATUSES)[number];

export const COMMUNITY_ROLES = ['Member', 'ActivityOwner', 'Moderator', 'Owner'] as const;
export type CommunityRole = (typeof COMMUNITY_ROLES)[number];

export const JOIN_STATUSES = ['Pending', 'Accepted', 'Banned', 'Left'] as const;
export type JoinStatus = (typeof JOIN_STATUSES)[number];

export const MEMBERSHIP_DECISIONS = ['Accept', 'Decline', 'Remove', 'Ban', 'Unban'] as const;
export type MembershipDecision = (typeof MEMBERSHIP_DECISIONS)[number];

export const COMMUNITY_SORT_FIELDS = ['Name', 'PublishDate'] as const;

/** The built-in community of alliance-wide offers. It has this id in every installation. */
export const GLOBAL_COMMUNITY_ID = 'com_00000000000000000000000000000000';

export const MEMBERSHIP_SORT_FIELDS = ['ApplicationDate', 'Name'] as const;
