import { type Problem, problem } from '../platform/errors.ts';

/** Places that are kept for one institution's people, and that are all that they can have. */
export interface PlannedQuota {
  institutionId: string;
  places: number;
}

export interface Quota extends PlannedQuota {
  held: number;
}

export interface Places {
  placesLeft: number | null;
  /** Those in force. */
  quotas: readonly Quota[];
}

/** How the applicants of one institution, or of none, stand in an activity. */
export interface HomeTally {
  institutionId: string | null;
  held: number;
  hasQueue: boolean;
}

/** Someone's share of an activity: their institution's quota, or else the places outside every quota. */
export interface Share {
  isFull: boolean;
  /** Whether anyone waits who could take one of its places. */
  hasQueue: boolean;
}

const quotaOf = ({ quotas }: Places, homeId: string | null): Quota | undefined =>
  quotas.find(({ institutionId }) => institutionId === homeId);

export function heldUnder(
  planned: readonly PlannedQuota[],
  tallies: readonly HomeTally[],
): Quota[] {
  return planned.map(({ institutionId, places }) => ({
    institutionId,
    places,
    held: tallies.find((tally) => tally.institutionId === institutionId)?.held ?? 0,
  }));
}

function freePlaces(activity: Places, quota?: Quota): number {
  if (quota) return quota.places - quota.held;
  const kept = activity.quotas.reduce((sum, { places, held }) => sum + places - held, 0);
  return (activity.placesLeft ?? Infinity) - kept;
}

/** Undefined for an activity without quotas, in which everyone shares all the places. */
export function shareOf(
  activity: Places & { homeTallies: readonly HomeTally[] },
  homeId: string | null,
): Share | undefined {
  if (activity.quotas.length === 0) return undefined;
  const quota = quotaOf(activity, homeId);
  return {
    isFull: freePlaces(activity, quota) <= 0,
    hasQueue: activity.homeTallies.some(
      ({ institutionId, hasQueue }) => hasQueue && quotaOf(activity, institutionId) === quota,
    ),
  };
}

/** Goes down a list, and gives a place to each for whom one is still free. */
export function thoseWhoFit<Candidate extends { homeInstitutionId: string | null }>(
  activity: Places,
  candidates: readonly Candidate[],
): Candidate[] {
  const free = new Map<Quota | undefined, number>();
  return candidates.filter(({ homeInstitutionId }) => {
    const quota = quotaOf(activity, homeInstitutionId);
    const left = free.get(quota) ?? freePlaces(activity, quota);
    free.set(quota, left - 1);
    return left > 0;
  });
}

/** The total must hold every quota, and whoever has a place outside them. */
export function totalProblems(
  activity: { maximumEnrollments: number | null; placesHeld: number; quotas: readonly Quota[] },
  field: string,
): Problem[] {
  const { maximumEnrollments, placesHeld, quotas } = activity;
  const needed = quotas.reduce((sum, { places, held }) => sum + places - held, placesHeld);
  const isOver = quotas.length > 0 && needed > (maximumEnrollments ?? Infinity);
  return isOver ? [problem('QUOTAS_OVER_TOTAL', field, { value: needed })] : [];
}
