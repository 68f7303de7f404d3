import type { CalendarDate } from '../platform/time.ts';

export interface DateRange {
  from: CalendarDate;
  to: CalendarDate;
}

const MOST_MONTHS = 36;

const monthNumber = (date: string): number =>
  Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;

export function yearOf(year: number): DateRange {
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

export function isCalendarYear({ from, to }: DateRange): boolean {
  const year = yearOf(Number(from.slice(0, 4)));
  return from === year.from && to === year.to;
}

export function isCountedByYear({ from, to }: DateRange): boolean {
  return monthNumber(to) - monthNumber(from) >= MOST_MONTHS;
}

/** Every month of a range. For a long one, the years from the first that has figures to the last. */
export function periodsOf(range: DateRange, counted: readonly string[]): string[] {
  if (isCountedByYear(range)) {
    const [first, last] = [Math.min(...counted.map(Number)), Math.max(...counted.map(Number))];
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) =>
      String(first + index),
    );
  }
  const first = monthNumber(range.from);
  return Array.from({ length: monthNumber(range.to) - first + 1 }, (_, index) =>
    new Date(Date.UTC(Math.floor(first / 12), (first % 12) + index)).toISOString().slice(0, 7),
  );
}
