import { PARTICIPANT_STATES } from '../enrollments/vocabulary.ts';
import {
  after,
  DAY,
  dayIn,
  earliest,
  HOUR,
  type Instant,
  MINUTE,
  startOfDay,
} from '../platform/time.ts';

export const CHECK_IN_METHODS = ['Ticket', 'Name', 'Code'] as const;
export type CheckInMethod = (typeof CHECK_IN_METHODS)[number];

/** A walk-in is on it while their invitation waits for them to accept the terms. */
export const REGISTERED_STATES = [...PARTICIPANT_STATES, 'Offered' as const];

/** A code is shown for one step, and taken for one more. */
export const CODE = { digits: 6, stepMs: MINUTE, marginMs: 15 * MINUTE } as const;

/** How long after a meeting its door helpers can still change who came. */
export const HELPERS_GRACE = DAY;

interface Span {
  startsAt: Instant;
  endsAt: Instant;
}

/** On the day, and early enough for something that starts just after midnight. */
export function doorOpensAt({ startsAt }: Span, timeZone: string): Instant {
  return earliest(startOfDay(timeZone, dayIn(timeZone, startsAt)), after(startsAt, -2 * HOUR));
}

export function isCodeTime({ startsAt, endsAt }: Span, now: Instant): boolean {
  return after(startsAt, -CODE.marginMs) <= now && now < after(endsAt, CODE.marginMs);
}

/** The one that a door is most likely kept for: the nearest in time, and the later of two as near. */
export function nearestTo<Of extends Span>(now: Instant, spans: readonly Of[]): Of | undefined {
  const moment = Date.parse(now);
  // People arrive for the next one while the last is still going.
  const distanceOf = ({ startsAt, endsAt }: Span): number =>
    Math.max(0, Date.parse(startsAt) - CODE.marginMs - moment, moment - Date.parse(endsAt));
  const least = Math.min(...spans.map(distanceOf));
  return spans.findLast((span) => distanceOf(span) === least);
}

/** How many occasions make the minimum. Where there is only one, it goes without saying. */
export function requiredCountOf(minimumPercent: number | null, occasions: number): number | null {
  if (occasions === 1) return 1;
  return minimumPercent === null ? null : Math.ceil((minimumPercent * occasions) / 100);
}
