/** A moment in UTC as `2027-03-15T21:30:00.000Z`. Such strings compare in time order. */
export type Instant = string;

/** A day as `2027-03-15`, which means the same day to every reader. */
export type CalendarDate = string;

export interface Clock {
  now(): Instant;
}

export const systemClock: Clock = { now: () => new Date().toISOString() };

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function after(instant: Instant, milliseconds: number): Instant {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return after(date, days * DAY).slice(0, 10);
}

// Making a formatter costs a hundred times more than using one.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

function dayFormat(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  let format = dayFormats.get(key);
  if (!format) {
    format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
    dayFormats.set(key, format);
  }
  return format;
}

export function isTimeZone(name: string): boolean {
  try {
    dayFormat(name);
    return true;
  } catch {
    return false;
  }
}

export function dayIn(timeZone: string, instant: Instant): CalendarDate {
  const parts = dayFormat(timeZone).formatToParts(Date.parse(instant));
  return ['year', 'month', 'day']
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join('-');
}

/** For text that cannot know its reader's zone, as `15/03/2027 23:30 (Europe/Bucharest)`. */
export function momentIn(timeZone: string, instant: Instant): string {
  const moment = new Date(instant).toLocaleString('en-GB', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return `${moment.replace(',', '')} (${timeZone})`;
}

/** Searches rather than adding an offset, because some zones change their clocks at midnight. */
export function startOfDay(timeZone: string, date: CalendarDate): Instant {
  const at = (minutes: number): Instant => after(date, minutes * MINUTE);
  let before = -16 * 60;
  let within = 16 * 60;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayIn(timeZone, at(middle)) < date) before = middle;
    else within = middle;
  }
  return at(within);
}

/** When the zone's clocks first show a time of day, given as `09:30`. A time that they skip comes an hour later. */
export function instantAt(timeZone: string, date: CalendarDate, time: string): Instant {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const unshifted = after(startOfDay(timeZone, date), hours * HOUR + minutes * MINUTE);
  // On the day that clocks change, the time since midnight is not what they show.
  const candidates = [-60, -30, 0, 30, 60].map((shift) => after(unshifted, shift * MINUTE));
  return candidates.find((instant) => clock.format(Date.parse(instant)) === time) ?? unshifted;
}

/** The first instant that no longer belongs to the date. */
export function endOfDay(timeZone: string, date: CalendarDate): Instant {
  return startOfDay(timeZone, addDays(date, 1));
}
