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

export const INVITATION_KINDS = ['Person', 'Address', 'Link'] as const;
export type InvitationKind = (typeof INVITATION_KINDS)[number];

export const INVITATION_STATUSES = ['Open', 'Used', 'Expired', 'Declined', 'Revoked'] as const;
export type InvitationStatus = (typeof INVITATION_STATUSES)[number];

/** Why an invitation in each state can no longer be answered. */
export const INVITATION_REFUSALS = {
  Open: null,
  Used: 'INVITATION_USED_UP',
  Expired: 'INVITATION_EXPIRED',
  Declined: 'INVITATION_ENDED',
  Revoked: 'INVITATION_ENDED',
} as const;

/** How long an invitation to one person or address lasts. */
export const INVITATION_DAYS = 30;

/** How far back a community's new and active members are counted. */
export const RECENT_DAYS = 30;
