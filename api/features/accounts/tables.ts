import type { Instant } from '#domain/platform/time.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** One sign-in. Deleting the row ends it. */
    sessions: { id: string; userId: string; createdAt: Instant };
    refreshTokens: { hash: string; sessionId: string; expiresAt: Instant; usedAt: Instant | null };
  }
}
