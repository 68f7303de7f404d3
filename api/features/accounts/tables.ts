import type { Generated } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { FactorKind, SignInMethod } from '#domain/security/vocabulary.ts';

/** One sign-in. Deleting the row ends it. */
export interface SessionTable {
  id: string;
  userId: string;
  createdAt: Instant;
  method: SignInMethod | null;
  device: string | null;
  /** When it last showed a second factor. */
  provedAt: Instant | null;
  refreshedAt: Instant | null;
}

export interface FactorTable {
  id: string;
  userId: string;
  kind: FactorKind;
  name: string | null;
  /** An authenticator app's key, sealed. */
  secret: string | null;
  /** The sign-in that was shown that key. */
  begunIn: string | null;
  credentialId: string | null;
  publicKey: string | null;
  /** A passkey's count of signatures, or the time step of the last code, which must only grow. */
  counter: Generated<number>;
  createdAt: Instant;
  /** Null while an app is being set up. Until then it counts for nothing. */
  addedAt: Instant | null;
  lastUsedAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    sessions: SessionTable;
    refreshTokens: { hash: string; sessionId: string; expiresAt: Instant; usedAt: Instant | null };
    invitedSignUps: { invitationId: string; addressHash: string };
    factors: FactorTable;
    recoveryCodes: { hash: string; userId: string; createdAt: Instant };
  }
}
