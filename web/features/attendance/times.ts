import type { Instant } from '#domain/platform/time.ts';
import { formatDay, formatMoment } from '#web/platform/i18n/dates.ts';

/** `18:02` for today, and with its date for any other day. */
export function formatArrival(instant: Instant): string {
  const today = formatDay(new Date().toISOString());
  return formatMoment(instant).replace(`${today} `, '');
}
