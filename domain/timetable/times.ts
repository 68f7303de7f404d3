import type { Schedule } from '../activities/schedule.ts';
import { type Problem, problem } from '../platform/errors.ts';
import {
  addDays,
  type CalendarDate,
  dayIn,
  daysBetween,
  endOfDay,
  type Instant,
  instantAt,
  startOfDay,
  timeIn,
  writtenDate,
} from '../platform/time.ts';

export interface Span {
  startsAt: Instant;
  endsAt: Instant;
}

/** A span as the host's clocks show it. */
export interface LocalTimes {
  date: CalendarDate;
  startTime: string;
  /** Null when it ends on the day that it starts. */
  endDate?: CalendarDate | null;
  endTime: string;
}

export function localTimesOf(timeZone: string, { startsAt, endsAt }: Span): LocalTimes {
  const [date, endDate] = [dayIn(timeZone, startsAt), dayIn(timeZone, endsAt)];
  return {
    date,
    startTime: timeIn(timeZone, startsAt),
    endDate: endDate === date ? null : endDate,
    endTime: timeIn(timeZone, endsAt),
  };
}

/** Days are added to the date and not to the instant, so the hour survives a change of the clocks. */
export function spanOf(timeZone: string, times: LocalTimes, daysLater = 0): Span {
  return {
    startsAt: instantAt(timeZone, addDays(times.date, daysLater), times.startTime),
    endsAt: instantAt(timeZone, addDays(times.endDate ?? times.date, daysLater), times.endTime),
  };
}

export function movedByDays(timeZone: string, span: Span, days: number): Span {
  return spanOf(timeZone, localTimesOf(timeZone, span), days);
}

export function weeklyCount(first: CalendarDate, until?: CalendarDate | null): number {
  return until ? Math.floor(daysBetween(first, until) / 7) + 1 : 1;
}

/** The first thing that is wrong with a span, on the input that `fields` blames for each end. */
export function spanProblems(
  { timeZone, periodStartDate: first, periodEndDate: last }: Schedule,
  { startsAt, endsAt }: Span,
  fields: { start: string; end: string },
): Problem[] {
  if (!first || !last) return [problem('NO_PERIOD')];
  if (endsAt <= startsAt) return [problem('ENDS_BEFORE_START', fields.end)];
  const period = { first: writtenDate(first), last: writtenDate(last) };
  const closesAt = endOfDay(timeZone, last);
  if (startsAt < startOfDay(timeZone, first) || startsAt >= closesAt)
    return [problem('OUTSIDE_PERIOD', fields.start, period)];
  return endsAt > closesAt ? [problem('OUTSIDE_PERIOD', fields.end, period)] : [];
}
