import { Alert } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { dayIn, instantAt, isTimeZone, systemClock } from '#domain/platform/time.ts';

type Watched = Record<string, string | null | undefined>;

/** Shows while the form's date, with its `endTime` and `timeZone` if it has them, has passed. */
export function PastWarning({
  dateName,
  children,
}: {
  dateName: string;
  children: string;
}): ReactNode {
  const [date, time, zone] = useWatch<Watched>({
    name: [dateName, 'endTime', 'timeZone'],
  }) as Watched[string][];
  const [now] = useState(() => systemClock.now());
  if (!date || !/^\d{4}-\d\d-\d\d$/.test(date)) return null;
  const timeZone =
    zone && isTimeZone(zone) ? zone : Intl.DateTimeFormat().resolvedOptions().timeZone;
  const today = dayIn(timeZone, now);
  const hasEndedToday =
    date === today &&
    /^\d\d:\d\d$/.test(time ?? '') &&
    instantAt(timeZone, date, time ?? '') <= now;
  return (date < today || hasEndedToday) && <Alert severity="warning">{children}</Alert>;
}
