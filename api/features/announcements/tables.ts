import type { Announcement } from '#domain/announcements/contract.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    announcements: Announcement;
    announcementRecipients: { userId: string; announcementId: string };
  }
}
