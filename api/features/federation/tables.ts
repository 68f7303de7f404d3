import type { Generated } from 'kysely';
import type { IdentityProvider } from '#domain/federation/contract.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Claims } from './claims.ts';

export interface Provider extends IdentityProvider {
  institutionId: string;
  signOnUrl: string;
  certificates: string[];
}

/** One journey to a provider and back. It is deleted when it ends in a sign-in or a link. */
export interface AttemptTable {
  /** The hash of its `RelayState` or `state`. */
  id: string;
  browserHash: string;
  /** Null for eduGAIN. */
  institutionId: string | null;
  language: UiLanguage;
  /** Of the invitation that the person came by, where registration is limited. */
  invitationToken: string | null;
  isAnswered: Generated<boolean>;
  claims: Claims | null;
  tokenHash: string | null;
  /** Set when the token went by mail, so that using it proves this address. */
  mailedTo: string | null;
  expiresAt: Instant;
}

export interface StoredIdentity {
  id: string;
  userId: string;
  issuer: string;
  /** The best identifier when it was linked. */
  subject: string;
  identifiers: string[];
  studentIdentifier: string | null;
  institutionId: string | null;
  linkedAt: Instant;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    identityProviders: Provider;
    identities: StoredIdentity;
    signInAttempts: AttemptTable;
  }
}
