import type { Generated } from 'kysely';
import type { SiteRole } from '#domain/access/roles.ts';
import type { CommunityRole } from '#domain/communities/vocabulary.ts';
import type { Delivery, MailTopic, NotificationType } from '#domain/notifications/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';

/** A type and an id. The words are made when it is read, from what the reader may then see. */
export interface StoredNotification {
  id: string;
  recipientId: string;
  type: NotificationType;
  subjectId: string;
  /** Kept for a notification about a role, which may be gone by the time that it is read. */
  role: SiteRole | CommunityRole | null;
  createdAt: Instant;
  readAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    notifications: StoredNotification & { awaitsDigest: Generated<boolean> };
    /** Written by triggers, and kept for about a minute. */
    inboxSignals: { userId: string; madeAt: Instant };
    /** Only explicit choices. Other topics are mailed at once. */
    mailPreferences: { userId: string; topic: MailTopic; delivery: Delivery };
  }
}
