import type { Generated, JSONColumnType } from 'kysely';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Credential } from './credentials/document.ts';

/** Everything shown about an assertion is copied here at issue, and never changes. */
export interface AssertionTable {
  id: string;
  enrollmentId: string;
  holderId: string;
  activityId: string;
  badgeId: string;
  name: string;
  description: string;
  criteria: string;
  imagePath: string;
  recipientName: string;
  issuerName: string;
  awardingBody: string;
  grades: JSONColumnType<SdgGrade[]>;
  ectsCredits: number | null;
  eqfLevel: number | null;
  issuedOn: Instant;
  validUntil: Instant | null;
  credential: JSONColumnType<Credential>;
  statusListId: string;
  statusIndex: number;
  revokedAt: Instant | null;
}

export interface SigningKeyTable {
  /** Both keys are Ed25519, in multibase. */
  publicKey: string;
  secretKey: string;
  createdAt: Instant;
  retiredAt: Instant | null;
}

export interface StatusListTable {
  id: string;
  url: string;
  issuerDid: string;
  baseUrl: string;
  entriesUsed: Generated<number>;
  credential: JSONColumnType<Credential>;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    assertions: AssertionTable;
    signingKeys: SigningKeyTable;
    /** Every name and address under which we have signed, so that each still resolves here. */
    issuerIdentities: { did: string; baseUrl: string };
    statusLists: StatusListTable;
  }
}
