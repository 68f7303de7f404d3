import { useTranslation } from 'react-i18next';
import { dayIn, timeIn } from '#domain/platform/time.ts';
import type { Span } from '#domain/timetable/times.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';

interface Described extends Span {
  location: string | null | undefined;
  isOnline: boolean;
}

function timesIn(timeZone: string, { startsAt, endsAt }: Span): { day: string; hours: string } {
  const [first, last] = [dayIn(timeZone, startsAt), dayIn(timeZone, endsAt)];
  const until = first === last ? '–' : ` – ${formatDate(last)} `;
  return {
    day: formatDate(first),
    hours: timeIn(timeZone, startsAt) + until + timeIn(timeZone, endsAt),
  };
}

/** When a meeting is for the reader, when for the host if their clocks differ, and where. */
export function useMeetingFacts(hostZone: string): (meeting: Described) => string[] {
  const { t, i18n } = useTranslation('timetable');
  const weekdays = new Intl.DateTimeFormat(i18n.language, { weekday: 'short' });
  const ownZone = weekdays.resolvedOptions().timeZone;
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
