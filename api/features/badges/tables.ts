import type { Generated } from 'kysely';
import type { BadgeStatus } from '#domain/badges/vocabulary.ts';
import type { CalendarDate, Instant } from '#domain/platform/time.ts';

export interface BadgeTable {
  id: string;
  version: Generated<number>;
  status: Generated<BadgeStatus>;
  activityId: string;
  name: string;
  description: string | null;
  criteria: string | null;
  assessment: string | null;
  qualityAssurance: string | null;
  tags: Generated<string[]>;
  imageId: string | null;
  canExpire: Generated<boolean>;
  expiryDate: CalendarDate | null;
  rejectionReason: string | null;
  creatorId: string;
  createdAt: Instant;
  submittedAt: Instant | null;
  /** When the global approvers are told that it, or its amendment, still waits. */
  reviewDueAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    badges: BadgeTable;
  }
}
