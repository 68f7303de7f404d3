import type { Selectable } from 'kysely';
import { shareOf } from '#domain/activities/quotas.ts';
import type { HomeConfirmation } from '#domain/enrollments/contract.ts';
import type { EnrollmentSituation } from '#domain/enrollments/lifecycle.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import type { EnrollmentTable } from './tables.ts';

// oxfmt-ignore
export const MOVABLE_COLUMNS = [
  'id', 'applicantId', 'state', 'ownerStatus', 'waitingRank', 'offerExpiresAt', 'offerDueAt',
  'rankAtClose', 'homeInstitutionId',
] as const;

/** As much of an enrollment as it takes to move it to another state. */
export interface Movable extends Pick<
  Selectable<EnrollmentTable>,
  (typeof MOVABLE_COLUMNS)[number]
> {
  activity: ActivityRecord;
  homeConfirmation: HomeConfirmation | null;
}

/** Someone who has no enrollment yet. */
export function newcomerTo(
  activity: ActivityRecord,
  homeInstitutionId: string | null,
): EnrollmentSituation {
  const { applicationFlow: flow, progress } = activity;
  return {
    status: null,
    flow,
    progress,
    isOfferOverdue: false,
    share: shareOf(activity, homeInstitutionId),
  };
}

export function situationOf(
  { activity, state, offerExpiresAt, rankAtClose, homeInstitutionId, homeConfirmation }: Movable,
  now: Instant,
): EnrollmentSituation {
  return {
    ...newcomerTo(activity, homeInstitutionId),
    confirmation: homeConfirmation?.status,
    status: state,
    isOfferOverdue: offerExpiresAt !== null && offerExpiresAt <= now,
    wasInQueue: rankAtClose !== null,
  };
}
