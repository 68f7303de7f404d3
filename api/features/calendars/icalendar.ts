import ical, { type ICalEventData, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { addDays, after, DAY, endOfDay, instantAt, momentIn } from '#domain/platform/time.ts';
import type { CalendarEntry, CalendarMeeting, Deadlines } from './queries.ts';

const REFRESH_SECONDS = 60 * 60;

/** RFC 5545 wants at least one component, and this one shows as nothing. */
const FILLER = {
  name: 'Etc/UTC',
  generator: () =>
    // oxfmt-ignore
    [
      'BEGIN:VTIMEZONE', 'TZID:Etc/UTC', 'BEGIN:STANDARD', 'DTSTART:19700101T000000',
      'TZOFFSETFROM:+0000', 'TZOFFSETTO:+0000', 'END:STANDARD', 'END:VTIMEZONE',
    ].join('\n'),
};

type Times = Pick<ICalEventData, 'start' | 'end' | 'allDay' | 'transparency'> & { hours?: string };

/** Nobody is busy for every hour of a longer activity, so it is a banner that leaves its days free. */
function timesOf(entry: CalendarEntry): Times | null {
  const { periodStartDate: first, periodEndDate: last, startTime, endTime, timeZone } = entry;
  if (!first || !last) return null;
  // The end of an all-day event is exclusive, and the library does not add the day.
  const days = { allDay: true, start: first, end: addDays(last, 1) };
  const banner = { ...days, transparency: ICalEventTransparency.TRANSPARENT };
  if (!startTime) return first === last ? days : banner;

  const start = instantAt(timeZone, first, startTime);
  const end = endTime ? instantAt(timeZone, last, endTime) : endOfDay(timeZone, last);
  if (first === last || end <= after(start, DAY)) return { start, end };
  const moments = endTime ? [start, end] : [start];
  return { ...banner, hours: moments.map((each) => momentIn(timeZone, each)).join(' – ') };
}

function statusOf({ cancelledAt, isOffer }: CalendarEntry): ICalEventStatus {
  if (cancelledAt) return ICalEventStatus.CANCELLED;
  return isOffer ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED;
}

/** Not tied to our address, which may change: a calendar knows an event by this for ever. */
const uidOf = ({ id }: { id: string }): string => `${id}@alliance-campus`;

function activityEvents(entry: CalendarEntry, url: string): ICalEventData[] {
  const when = timesOf(entry);
  if (!when) return [];
  const { hours, ...times } = when;
  return [
    {
      ...times,
      id: uidOf(entry),
      sequence: entry.version,
      summary: entry.title,
      description: [hours, entry.shortDescription, url].filter(Boolean).join('\n\n'),
      location: entry.location,
    },
  ];
}

function meetingEvent(meeting: CalendarMeeting, entry: CalendarEntry, url: string): ICalEventData {
  const isLong = meeting.endsAt > after(meeting.startsAt, DAY);
  return {
    id: uidOf(meeting),
    // The activity's title and its cancellation are part of the event too.
    sequence: meeting.version + entry.version,
    start: meeting.startsAt,
    end: meeting.endsAt,
    transparency: isLong ? ICalEventTransparency.TRANSPARENT : null,
    summary: `${meeting.title} (${entry.title})`,
    description: [meeting.joinUrl, url].filter(Boolean).join('\n\n'),
    location: meeting.location ?? meeting.joinUrl,
  };
}

function deadlineEvents(activity: Deadlines, language: UiLanguage): ICalEventData[] {
  const t = translator('notifications', language);
  const days = [
    ['opens', activity.offerStartDate],
    ['closes', activity.offerEndDate],
  ] as const;
  return days.flatMap(([moment, day]) =>
    day
      ? {
          id: uidOf({ id: `${activity.id}-${moment}` }),
          sequence: activity.version,
          summary: t(`calendar.${moment}`, { title: activity.title }),
          allDay: true,
          start: day,
          end: addDays(day, 1),
          transparency: ICalEventTransparency.TRANSPARENT,
        }
      : [],
  );
}

export interface Calendar {
  entries: CalendarEntry[];
  /** An activity that has some is shown by them alone. */
  meetings: CalendarMeeting[];
  saved?: { activities: Deadlines[]; language: UiLanguage };
}

/** Without a name it is a file to add to a calendar; with one, a calendar of its own to follow. */
export function toICalendar(
  { config, clock }: Context,
  { entries, meetings, saved }: Calendar,
  name?: string,
): string {
  const calendar = ical({
    prodId: { company: 'Alliance Campus', product: 'Activities' },
    ...(name && { name, ttl: REFRESH_SECONDS }),
  });
  for (const entry of entries) {
    const url = `${config.publicUrl}/activities/${entry.id}`;
    const own = meetings.filter(({ activityId }) => activityId === entry.id);
    const events =
      own.length > 0
        ? own.map((each) => meetingEvent(each, entry, url))
        : activityEvents(entry, url);
    for (const event of events)
      calendar.createEvent({ ...event, stamp: clock.now(), status: statusOf(entry), url });
  }
  for (const activity of saved?.activities ?? []) {
    const url = `${config.publicUrl}/activities/${activity.id}`;
    for (const event of deadlineEvents(activity, saved?.language ?? 'en'))
      calendar.createEvent({ ...event, stamp: clock.now(), url, description: url });
  }
  if (calendar.length() === 0) calendar.timezone(FILLER);
  return `${calendar.toString()}\r\n`;
}
