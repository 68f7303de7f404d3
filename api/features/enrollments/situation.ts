import type { Selectable } from 'kysely';
import type { EnrollmentSituation } from '#domain/enrollments/lifecycle.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import type { EnrollmentTable } from './tables.ts';

// oxfmt-ignore
export const MOVABLE_COLUMNS = [
  'id', 'applicantId', 'state', 'ownerStatus', 'waitingRank', 'offerExpiresAt', 'offerDueAt',
  'rankAtClose',
] as const;

/** As much of an enrollment as it takes to move it to another state. */
export interface Movable extends Pick<
  Selectable<EnrollmentTable>,
  (typeof MOVABLE_COLUMNS)[number]
> {
  activity: ActivityRecord;
}

/** Someone who has no enrollment yet. */
export function newcomerTo({ applicationFlow, progress }: ActivityRecord): EnrollmentSituation {
  return { status: null, flow: applicationFlow, progress, isOfferOverdue: false };
}

export function situationOf(
  { activity, state, offerExpiresAt, rankAtClose }: Movable,
  now: Instant,
): EnrollmentSituation {
  return {
    ...newcomerTo(activity),
    status: state,
    isOfferOverdue: offerExpiresAt !== null && offerExpiresAt <= now,
    wasInQueue: rankAtClose !== null,
  };
}
