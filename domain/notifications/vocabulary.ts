export const NOTIFICATION_TYPES = [
  'RoleRequested',
  'RoleGranted',
  'RoleDeclined',
  'RoleRemoved',
  'ContactReceived',
  'KeepYourAccount',
  'ActivitySubmitted',
  'ActivityApproved',
  'ActivityRejected',
  'ActivityReviewOverdue',
  'ActivityFlagged',
  'ActivityCancelled',
  'ActivityAmended',
  'AmendmentSubmitted',
  'AmendmentRejected',
  'ActivityHandedOver',
  'CoOrganiserAdded',
  'AnnouncementSent',
  'ApplicationWaitlisted',
  'ApplicationWithdrawn',
  'OfferDeclined',
  'BadgeSubmitted',
  'BadgeApproved',
  'BadgeRejected',
  'CommunitySubmitted',
  'CommunityApproved',
  'CommunityRejected',
  'CommunityHandedOver',
  'CommunityDeleted',
  'CommunityRoleChanged',
  'JoinRequested',
  'JoinAccepted',
  'JoinDeclined',
  'MemberRemoved',
  'BanLifted',
  'PostPublished',
  'CommentPosted',
  'Mentioned',
  'MessageHidden',
  'MessageReported',
  'ApplicationReceived',
  'ApplicationAccepted',
  'ApplicationRejected',
  'PlaceOffered',
  'OfferExpiring',
  'ActivityStarting',
  'OfferExpired',
  'AssertionIssued',
  'AssertionRevoked',
  'BadgesIssued',
  'BadgeAmended',
  'BadgeReviewOverdue',
  'AssertionReissued',
] as const;

export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const MAIL_TOPICS = ['Newsletter', ...NOTIFICATION_TYPES] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

/** Leaving the digest stops every topic that it carries. */
export const UNSUBSCRIBABLE = [...MAIL_TOPICS, 'Digest'] as const;

export const DELIVERIES = ['Immediate', 'Digest', 'None'] as const;
export type Delivery = (typeof DELIVERIES)[number];
