import { HOUR, type Instant } from '../platform/time.ts';

/** Validity ends at a midnight in the activity's zone, so the noon before it names the last day. */
export function lastValidDay(validUntil: Instant): Date {
  return new Date(Date.parse(validUntil) - 12 * HOUR);
}
