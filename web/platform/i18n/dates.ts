import { lastValidDay } from '#domain/assertions/validity.ts';
import type { CalendarDate, Instant } from '#domain/platform/time.ts';

/** dd/MM/yyyy. It never passes through a Date, so the reader's zone cannot shift it. */
export function formatDate(date: CalendarDate): string {
  return date.split('-').toReversed().join('/');
}

export function formatDateRange(
  start?: CalendarDate | null,
  end?: CalendarDate | null,
): string | null {
  if (!start || !end) return null;
  return start === end ? formatDate(start) : `${formatDate(start)} – ${formatDate(end)}`;
}

/** The reader's own day at that moment, as dd/MM/yyyy. A prerendered page passes `useReaderZone()`. */
export function formatDay(instant: Instant, timeZone?: string): string {
  return new Date(instant).toLocaleDateString('en-GB', { timeZone });
}

export function formatMoment(instant: Instant, timeZone?: string): string {
  return `${formatDay(instant, timeZone)} ${new Date(instant).toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone })}`;
}

/** The last day of something that is valid until a midnight, whatever the reader's zone. */
export function formatLastDay(validUntil: Instant): string {
  return formatDate(lastValidDay(validUntil).toISOString().slice(0, 10));
}
