import { HOUR, type Instant } from '../platform/time.ts';

/**
 * Validity ends at a midnight in some zone. Eleven hours earlier, UTC has the day that then ends, for
 * every zone from Hawaii's to New Zealand's.
 */
export function lastValidDay(validUntil: Instant): Date {
  return new Date(Date.parse(validUntil) - 11 * HOUR);
}
