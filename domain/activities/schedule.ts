import { type Problem, problem } from '../platform/errors.ts';
import {
  type CalendarDate,
  dayIn,
  earliest,
  endOfDay,
  type Instant,
  instantAt,
  startOfDay,
} from '../platform/time.ts';
import type { ActivityStatus, ApplicationStatus } from './vocabulary.ts';

/** Both ends of the window and the period are inclusive, and judged in the activity's zone. */
export interface Schedule {
  timeZone: string;
  offerStartDate: CalendarDate | null;
  offerEndDate: CalendarDate | null;
  periodStartDate: CalendarDate | null;
  periodEndDate: CalendarDate | null;
  /** HH:mm, on the first and on the last day. */
  startTime?: string | null;
  endTime?: string | null;
}

export const NO_DATES: Omit<Schedule, 'timeZone'> = {
  offerStartDate: null,
  offerEndDate: null,
  periodStartDate: null,
  periodEndDate: null,
};

export interface ScheduledActivity extends Schedule {
  status: ActivityStatus;
  cancelledAt: Instant | null;
  maximumEnrollments: number | null;
  placesHeld: number;
  hasWaitingList: boolean;
}

/** Where an activity stands at one moment. */
export interface Progress {
  applicationStatus: ApplicationStatus;
  /** Null when places are unlimited. */
  placesLeft: number | null;
  /** Whether anyone waits for a place. */
  hasWaitingList: boolean;
  isCancelled: boolean;
  hasBegun: boolean;
  hasReachedLastDay: boolean;
  isTooLateToWithdraw: boolean;
  hasEnded: boolean;
}

function isBefore(one: CalendarDate | null, other: CalendarDate | null): boolean {
  return one !== null && other !== null && one < other;
}

export function progressOf(activity: ScheduledActivity, now: Instant): Progress {
  const { maximumEnrollments, placesHeld, periodStartDate, periodEndDate } = activity;
  const { timeZone, startTime, endTime } = activity;
  const today = dayIn(timeZone, now);
  const hasCome = (date: CalendarDate | null, time?: string | null): boolean =>
    date === today ? !time || instantAt(timeZone, date, time) <= now : isBefore(date, today);
  const hasBegun = hasCome(periodStartDate, startTime);
  const hasEnded = endTime ? hasCome(periodEndDate, endTime) : isBefore(periodEndDate, today);
  const isCancelled = activity.cancelledAt !== null;
  const placesLeft =
    maximumEnrollments === null ? null : Math.max(0, maximumEnrollments - placesHeld);

  let applicationStatus: ApplicationStatus = placesLeft === 0 ? 'Full' : 'Open';
  if (activity.status !== 'Approved' || isBefore(today, activity.offerStartDate)) {
    applicationStatus = 'NotYetOpen';
  }
  if (isCancelled || hasEnded || isBefore(activity.offerEndDate, today))
    applicationStatus = 'Closed';

  return {
    applicationStatus,
    placesLeft,
    hasWaitingList: activity.hasWaitingList,
    isCancelled,
    hasBegun,
    hasReachedLastDay: hasCome(periodEndDate),
    isTooLateToWithdraw: periodStartDate === periodEndDate ? hasBegun : hasCome(periodEndDate),
    hasEnded,
  };
}

export interface ScheduleBounds {
  windowOpensAt: Instant | null;
  windowClosesAt: Instant | null;
  periodEndsAt: Instant | null;
}

/** The dates as instants, stored beside them so that lists can filter through an index. */
export function boundsOf(schedule: Schedule): ScheduleBounds {
  const { timeZone, offerStartDate, offerEndDate, periodEndDate, endTime } = schedule;
  const periodEndsAt =
    periodEndDate &&
    (endTime ? instantAt(timeZone, periodEndDate, endTime) : endOfDay(timeZone, periodEndDate));
  return {
    windowOpensAt: offerStartDate && startOfDay(timeZone, offerStartDate),
    windowClosesAt: offerEndDate && earliest(endOfDay(timeZone, offerEndDate), periodEndsAt),
    periodEndsAt,
  };
}

export function scheduleProblems(schedule: Omit<Schedule, 'timeZone'>): Problem[] {
  const { offerStartDate, offerEndDate, periodStartDate, periodEndDate } = schedule;
  const problems: Problem[] = [];
  if (isBefore(offerEndDate, offerStartDate)) {
    problems.push(problem('ENDS_BEFORE_START', 'offerEndDate'));
  } else if (isBefore(periodEndDate, offerEndDate)) {
    problems.push(problem('WINDOW_ENDS_AFTER_PERIOD', 'offerEndDate'));
  }
  if (isBefore(periodEndDate, periodStartDate)) {
    problems.push(problem('ENDS_BEFORE_START', 'periodEndDate'));
  }
  const { startTime, endTime } = schedule;
  if (endTime && !startTime) problems.push(problem('REQUIRED', 'startTime'));
  const isOneDay = periodStartDate !== null && periodStartDate === periodEndDate;
  if (isOneDay && startTime && endTime && endTime < startTime) {
    problems.push(problem('ENDS_BEFORE_START', 'endTime'));
  }
  return problems;
}
