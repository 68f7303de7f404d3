import type { DateRange } from '#domain/annual-report/periods.ts';
import { calendarDate, type SearchOf, text } from '#web/platform/routing/search.ts';

export const reportSearch = { from: calendarDate, to: calendarDate, figure: text() };

export const thisYear = (): number => new Date().getFullYear();

/** A day that is left out is taken from the other's year, or from this one. */
export function rangeOf({ from, to }: SearchOf<typeof reportSearch>): DateRange {
  const year = (from ?? to)?.slice(0, 4) ?? thisYear();
  return { from: from ?? `${year}-01-01`, to: to ?? `${year}-12-31` };
}
