import type { ColumnType, Generated } from 'kysely';
import type { OfferField } from '#domain/activities/offer-fields.ts';
import type { Question } from '#domain/activities/questions.ts';
import type { PlannedQuota } from '#domain/activities/quotas.ts';
import type { Schedule, ScheduleBounds } from '#domain/activities/schedule.ts';
import type {
  ActivityLanguage,
  ActivityStatus,
  ApplicationFlow,
  OfferType,
  ParticipationMode,
  TargetUser,
} from '#domain/activities/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import type { StudyLevel } from '#domain/users/vocabulary.ts';

export interface ActivityTable extends Schedule, ScheduleBounds {
  id: string;
  version: Generated<number>;
  status: Generated<ActivityStatus>;
  title: string;
  shortDescription: string | null;
  description: string | null;
  offerType: OfferType | null;
  sdgs: Generated<Sdg[]>;
  offerFields: Generated<OfferField[]>;
  keywords: Generated<string[]>;
  targetUsers: Generated<TargetUser[]>;
  languages: Generated<ActivityLanguage[]>;
  institutionIds: Generated<string[]>;
  thumbnailImageId: string | null;
  additionalImageId: string | null;
  participationMode: ParticipationMode | null;
  location: string | null;
  startTime: string | null;
  endTime: string | null;
  applicationFlow: Generated<ApplicationFlow>;
  maximumEnrollments: number | null;
  /** How long an offered place is kept. */
  offerHours: Generated<number>;
  questions: ColumnType<Question[], string | undefined, string>;
  asksReason: Generated<boolean>;
  eligibleInstitutionIds: Generated<string[]>;
  eligibleStudyLevels: Generated<StudyLevel[]>;
  needsHomeConfirmation: Generated<boolean>;
  /** Kept after their release, for the next edition. */
  plannedQuotas: ColumnType<PlannedQuota[], string | undefined, string>;
  quotaReleaseDate: string | null;
  areQuotasReleased: Generated<boolean>;
  enrollmentConditions: string | null;
  learningOutcomes: string | null;
  ectsCredits: number | null;
  eqfLevel: number | null;
  externalId: string | null;
  joinEmailBodyOverride: string | null;
  notifyCentralCommunication: Generated<boolean>;
  rejectionReason: string | null;
  /** The draft that took over from it, once it was rejected. */
  revisionId: string | null;
  communityId: string;
  providerId: string;
  creatorId: string;
  coordinatorId: string;
  createdAt: Instant;
  submittedAt: Instant | null;
  /** When the global approvers are told that it, or its amendment, is still waiting. */
  reviewDueAt: Instant | null;
  publishedAt: Instant | null;
  amendedAt: Instant | null;
  cancelledAt: Instant | null;
  cancellationReason: string | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    activities: ActivityTable;
    coOrganisers: { activityId: string; userId: string };
  }
}
