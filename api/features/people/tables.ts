import type { Instant } from '#domain/platform/time.ts';

export interface DirectMessageTable {
  id: string;
  senderId: string;
  recipientId: string;
  subject: string;
  text: string;
  sentAt: Instant;
  /** Null when its recipient had blocked the sender, who is not told so. */
  deliveredAt: Instant | null;
  reportReason: string | null;
  reportedAt: Instant | null;
  reportClosedAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    directMessages: DirectMessageTable;
    blocks: { blockerId: string; blockedId: string };
  }
}
