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

/** As `15/03/2027`. */
export const writtenDate = (date: CalendarDate): string => date.split('-').toReversed().join('/');

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

// Making a formatter costs a hundred times more than using one.
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  let format = offsetFormats.get(key);
  if (!format) {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    offsetFormats.set(key, format);
  }
  return format;
}

/** How many milliseconds the zone's clocks are ahead of UTC at a moment. */
function offsetAt(timeZone: string, moment: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(offsetFormat(timeZone).format(moment)) ?? [];
  const size = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000;
  return sign === '-' ? -size : size;
}

export function isTimeZone(name: string): boolean {
  try {
    offsetFormat(name);
    return true;
  } catch {
    return false;
  }
}

export function dayIn(timeZone: string, instant: Instant): CalendarDate {
  return after(instant, offsetAt(timeZone, Date.parse(instant))).slice(0, 10);
}

/** What the zone's clocks show, as `09:30`. */
export function timeIn(timeZone: string, instant: Instant): string {
  return after(instant, offsetAt(timeZone, Date.parse(instant))).slice(11, 16);
}

/** A deadline, the same on every screen and in mail: `15/03/2027 23:30 (Europe/Bucharest)`. */
export function momentIn(timeZone: string, instant: Instant): string {
  const moment = new Date(instant).toLocaleString('en-GB', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return `${moment.replace(',', '')} (${timeZone})`;
}

/** When the zone's clocks first show a time of day, given as `09:30`. A time that they skip comes an hour later. */
export function instantAt(timeZone: string, date: CalendarDate, time: string): Instant {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const shown = Date.parse(date) + hours * HOUR + minutes * MINUTE;
  const [earlier, later] = [offsetAt(timeZone, shown - DAY), offsetAt(timeZone, shown + DAY)];
  const holds = (offset: number): boolean => offsetAt(timeZone, shown - offset) === offset;
  const isAfterChange = earlier !== later && !holds(earlier) && holds(later);
  return new Date(shown - (isAfterChange ? later : earlier)).toISOString();
}

/** As `2027-03-15T09:30:00+02:00`, which keeps the day that a time in UTC may not. */
export function localTime(timeZone: string, date: CalendarDate, time: string): string {
  const offset = offsetAt(timeZone, Date.parse(instantAt(timeZone, date, time)));
  const size = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return `${date}T${time}:00${offset < 0 ? '-' : '+'}${size}`;
}

export function startOfDay(timeZone: string, date: CalendarDate): Instant {
  return instantAt(timeZone, date, '00:00');
}

/** The first instant that no longer belongs to the date. */
export function endOfDay(timeZone: string, date: CalendarDate): Instant {
  return startOfDay(timeZone, addDays(date, 1));
}

export function earliest(one: Instant, other: Instant | null): Instant {
  return other !== null && other < one ? other : one;
}
