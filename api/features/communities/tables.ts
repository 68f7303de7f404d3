import type { Generated } from 'kysely';
import type {
  CommunityRole,
  CommunityStatus,
  InvitationKind,
  JoinStatus,
} from '#domain/communities/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';

export interface CommunityTable {
  id: string;
  version: Generated<number>;
  status: Generated<CommunityStatus>;
  name: string;
  shortDescription: string | null;
  description: string | null;
  sdgs: Generated<Sdg[]>;
  thumbnailImageId: string | null;
  /** The pictures in its texts. */
  imageIds: Generated<string[]>;
  partnerInstitutionsDetails: string | null;
  rejectionReason: string | null;
  requiresJoinValidation: Generated<boolean>;
  isForumVisible: Generated<boolean>;
  isHighlighted: Generated<boolean>;
  /** Null for the global community, as is `creatorId`. */
  providerId: string | null;
  creatorId: string | null;
  createdAt: Instant;
  submittedAt: Instant | null;
  /** When the global approvers were told that it had waited too long. */
  escalatedAt: Instant | null;
  publishedAt: Instant | null;
  deletedAt: Instant | null;
}

export interface MembershipTable {
  id: string;
  version: Generated<number>;
  communityId: string;
  userId: string;
  status: JoinStatus;
  role: CommunityRole;
  reason: string | null;
  termsVersion: number | null;
  requestedAt: Instant;
  isMuted: Generated<boolean>;
  /** When they were last removed or banned. */
  removedAt: Instant | null;
}

export interface InvitationTable {
  id: string;
  communityId: string;
  /** Null once their account is erased. */
  inviterId: string | null;
  kind: InvitationKind;
  inviteeId: string | null;
  email: string | null;
  maxUses: number | null;
  useCount: Generated<number>;
  createdAt: Instant;
  expiresAt: Instant;
  endedAs: 'Declined' | 'Revoked' | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    communities: CommunityTable;
    memberships: MembershipTable;
    invitations: InvitationTable;
  }
}
