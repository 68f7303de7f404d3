import type { Generated, JSONColumnType } from 'kysely';
import type { ParticipationMode } from '#domain/activities/vocabulary.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { ErrorCode } from '#domain/platform/errors.ts';
import type { CalendarDate, Instant } from '#domain/platform/time.ts';
import type { Credential } from './credentials/document.ts';

/** Everything shown about an assertion is copied here at issue. Only the last three columns change. */
export interface AssertionTable {
  id: string;
  /** Null once the holder's account has been erased. */
  enrollmentId: string | null;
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
  country: string;
  learningOutcomes: string | null;
  participationMode: ParticipationMode | null;
  assessment: string | null;
  qualityAssurance: string | null;
  grades: JSONColumnType<SdgGrade[]>;
  ectsCredits: number | null;
  activityStartDate: CalendarDate | null;
  activityEndDate: CalendarDate | null;
  eqfLevel: number | null;
  issuedOn: Instant;
  validUntil: Instant | null;
  credential: JSONColumnType<Credential>;
  statusListId: string;
  statusIndex: number;
  revokedAt: Instant | null;
  revocationReason: string | null;
  isOnProfile: Generated<boolean>;
}

/** One person in an activity's latest bulk issue. */
export interface BulkIssueEntryTable {
  enrollmentId: string;
  activityId: string;
  requesterId: string;
  grades: JSONColumnType<SdgGrade[]>;
  /** A code says why no badge was issued. */
  outcome: Generated<'Pending' | 'Issued' | ErrorCode>;
}

export interface SigningKeyTable {
  /** Both keys are Ed25519, in multibase. The secret one is sealed. */
  publicKey: string;
  secretKey: string;
  createdAt: Instant;
  retiredAt: Instant | null;
  /** From then on, nothing that it signed is vouched for. */
  disownedAt: Instant | null;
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
    bulkIssueEntries: BulkIssueEntryTable;
    erasedStatusEntries: { statusListId: string; statusIndex: number };
    signingKeys: SigningKeyTable;
    /** Every name and address under which we have signed, so that each still resolves here. */
    issuerIdentities: { did: string; baseUrl: string };
    statusLists: StatusListTable;
  }
}
