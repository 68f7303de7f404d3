import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Context } from '#api/platform/context.ts';
import { addDays, endOfDay, instantAt } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';

const REFRESH_SECONDS = 60 * 60;

function timesOf({
  periodStartDate: first,
  periodEndDate: last,
  startTime,
  endTime,
  timeZone,
}: ActivityRecord): Pick<ICalEventData, 'start' | 'end' | 'allDay'> | null {
  if (!first || !last) return null;
  // The end of an all-day event is exclusive, and the library does not add the day.
  if (!startTime && !endTime) return { allDay: true, start: first, end: addDays(last, 1) };
  return {
    start: instantAt(timeZone, first, startTime ?? '00:00'),
    end: endTime ? instantAt(timeZone, last, endTime) : endOfDay(timeZone, last),
  };
}

function statusOf({ cancelledAt, viewerEnrollmentState }: ActivityRecord): ICalEventStatus {
  if (cancelledAt) return ICalEventStatus.CANCELLED;
  return viewerEnrollmentState === 'Offered'
    ? ICalEventStatus.TENTATIVE
    : ICalEventStatus.CONFIRMED;
}

/** Without a name it is a file to add to a calendar; with one, a calendar of its own to follow. */
export function toICalendar(
  { config, clock }: Context,
  activities: ActivityRecord[],
  name?: string,
): string {
  const calendar = ical({
    prodId: { company: 'Alliance Campus', product: 'Activities' },
    ...(name && { name, ttl: REFRESH_SECONDS }),
  });
  for (const activity of activities) {
    const times = timesOf(activity);
    if (!times) continue;
    const url = `${config.publicUrl}/activities/${activity.id}`;
    calendar.createEvent({
      ...times,
      // Not tied to our address, which may change: a calendar knows an event by this for ever.
      id: `${activity.id}@alliance-campus`,
      sequence: activity.version,
      stamp: clock.now(),
      status: statusOf(activity),
      summary: activity.title,
      description: [activity.shortDescription, url].filter(Boolean).join('\n\n'),
      location: activity.location,
      url,
    });
  }
  return `${calendar.toString()}\r\n`;
}
