import { DAY } from '../platform/time.ts';

/** How long each kind of data is kept. docs/privacy.md and the starting privacy policy state these. */
export const RETENTION = {
  /** From the end or cancellation of its activity. Answers, drafts and scores go with it. */
  applicationFile: 180 * DAY,
  /** From the latest sign-up or invitation. */
  unconfirmedAccount: 30 * DAY,
  /** From when a sweep first found nothing using it. */
  unusedUpload: 7 * DAY,
  notification: 365 * DAY,
  /** And questions to organisers. */
  contactMessage: 365 * DAY,
  /** From when it was queued, once no attempt is left to make. */
  webhookDelivery: 30 * DAY,
  directMessage: 365 * DAY,
  /** From the day on which it expires, whatever became of it. */
  invitation: 30 * DAY,
  commandReceipt: DAY,
} as const;
