import { useTranslation } from 'react-i18next';
import { dayIn, type Instant, timeIn } from '#domain/platform/time.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';

interface Described {
  startsAt: Instant;
  endsAt?: Instant;
  location?: string | null;
  isOnline?: boolean;
}

function timesIn(
  timeZone: string,
  { startsAt, endsAt }: Described,
): { day: string; hours: string } {
  const first = dayIn(timeZone, startsAt);
  const [day, start] = [formatDate(first), timeIn(timeZone, startsAt)];
  if (!endsAt) return { day, hours: start };
  const last = dayIn(timeZone, endsAt);
  const until = first === last ? '–' : ` – ${formatDate(last)} `;
  return { day, hours: start + until + timeIn(timeZone, endsAt) };
}

/** When a meeting is for the reader, when for the host if their clocks differ, and where. */
export function useMeetingFacts(hostZone: string): (meeting: Described) => string[] {
  const { t, i18n } = useTranslation('timetable');
  const ownZone = useReaderZone();
  const weekdays = new Intl.DateTimeFormat(i18n.language, { weekday: 'short', timeZone: ownZone });
  return (meeting) => {
    const [own, host] = [timesIn(ownZone, meeting), timesIn(hostZone, meeting)];
    const when = `${weekdays.format(new Date(meeting.startsAt))} ${own.day} ${own.hours}`;
    const atHost = own.day === host.day ? host.hours : `${host.day} ${host.hours}`;
    return [
      ...(atHost === own.hours
        ? [`${when} (${hostZone})`]
        : [`${when} (${ownZone})`, `${atHost} (${hostZone})`]),
      ...(meeting.location ? [meeting.location] : []),
      ...(meeting.isOnline ? [t('online')] : []),
    ];
  };
}
