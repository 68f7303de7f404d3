import type { Urgency } from '#api/platform/mail/rate.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';

/** Their readers have a deadline running. */
const TIMED: readonly NotificationType[] = ['PlaceOffered', 'OfferExpiring'];

/** One change can send these to thousands. */
const BULK: readonly NotificationType[] = [
  'ActivityAmended',
  'ActivityCancelled',
  'ActivityStarting',
  'AnnouncementSent',
  'AssertionIssued',
  'BadgeAmended',
  'CommentPosted',
  'FeedbackAsked',
  'PostPublished',
  'SavedActivityClosing',
  'SavedActivityOpened',
  'SavedSearchMatched',
  'TimetableChanged',
  'ResultReleased',
];

export const urgencyOf = (type: NotificationType): Urgency =>
  BULK.includes(type) ? 'bulk' : 'personal';

export function mailPriorityOf(type: NotificationType): number {
  if (TIMED.includes(type)) return 2;
  return BULK.includes(type) ? 0 : 1;
}
