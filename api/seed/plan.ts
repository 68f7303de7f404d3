import type { Instant } from '#domain/platform/time.ts';

/** How much of everything a seeded alliance has. Its items are numbered from 1. */
export interface Plan {
  now: Instant;
  users: number;
  /** The users who run activities. They follow the administrators, and the students follow them. */
  coordinators: number;
  communities: number;
  memberships: number;
  activities: number;
  enrollments: number;
  posts: number;
  comments: number;
  assertions: number;
}

export function planFor(scale: number, now: Instant): Plan {
  const scaled = (count: number): number => Math.max(1, Math.round(count * scale));
  return {
    now,
    users: scaled(20_000),
    coordinators: scaled(400),
    communities: scaled(50),
    memberships: scaled(50) * Math.min(1_000, scaled(5_000)),
    activities: scaled(2_000),
    enrollments: scaled(100_000),
    posts: scaled(10_000),
    comments: scaled(40_000),
    assertions: scaled(20_000),
  };
}

/** Near 1, as for the sizes of towns: the first gets about twice the second's share. */
const STEEPNESS = 0.9;

/** Divides a total into a few large shares and a long tail, none of them above `most`. */
export function unevenShares(total: number, count: number, most: number): number[] {
  const weights = Array.from({ length: count }, (_, index) => (index + 1) ** -STEEPNESS);
  let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
  let left = total;
  return weights.map((weight) => {
    const share = Math.min(most, Math.round((left * weight) / weightLeft));
    left -= share;
    weightLeft -= weight;
    return share;
  });
}
