export const NOTIFICATION_TYPES = [
  'ActivitySubmitted',
  'ActivityApproved',
  'ActivityRejected',
  'BadgeSubmitted',
  'BadgeApproved',
  'BadgeRejected',
  'ApplicationReceived',
  'ApplicationAccepted',
  'ApplicationRejected',
  'PlaceOffered',
  'OfferExpired',
  'AssertionIssued',
] as const;

export type NotificationType = (typeof NOTIFICATION_TYPES)[number];
