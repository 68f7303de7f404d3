import PreviousIcon from '@mui/icons-material/ChevronLeft';
import NextIcon from '@mui/icons-material/ChevronRight';
import { Box, Card, IconButton, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { addDays, daysBetween } from '#domain/platform/time.ts';
import type { MonthView_activities$key } from '#web/__generated__/MonthView_activities.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Marked } from '#web/ui/Marked.tsx';
import { colourOf, tintOf } from './TypeArt.tsx';

const fragment = graphql`
  fragment MonthView_activities on Activity @relay(plural: true) {
    id
    title
    offerType
    periodStartDate
  }
`;

/** A list of the days that have something on a phone, and a grid of weeks where there is room. */
const WEEKS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(7, minmax(0, 1fr))' },
  m: 0,
  p: 0,
};
const DAY = {
  p: 1,
  minHeight: { md: 104 },
  boxShadow: '0 0 0 0.5px var(--mui-palette-divider)',
  alignContent: 'start',
  gap: 0.5,
};
const ENTRY = {
  px: 1,
  py: { xs: 1.5, md: 0.5 },
  borderLeft: 3,
  borderRadius: 0.5,
  fontSize: { md: 13 },
  fontWeight: 600,
  lineHeight: 1.3,
};

/** The activities that start in a month, on their first days. */
export function MonthView({
  month,
  activities,
}: {
  month: string;
  activities: MonthView_activities$key;
}): ReactNode {
  const { t, i18n } = useTranslation('activities');
  const setSearch = useSetSearch();
  const starting = useFragment(fragment, activities);
  const first = `${month}-01`;
  const [previous, next] = [addDays(first, -1).slice(0, 7), addDays(first, 31).slice(0, 7)];
  const days = Array.from({ length: daysBetween(first, `${next}-01`) }, (_, day) =>
    addDays(first, day),
  );
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const named = (day: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(i18n.language, { ...parts, timeZone: 'UTC' });

  return (
    <Card>
      <Stack direction="row" sx={{ p: 1, justifyContent: 'space-between', alignItems: 'center' }}>
        <IconButton aria-label={t('month.previous')} onClick={() => setSearch({ month: previous })}>
          <PreviousIcon />
        </IconButton>
        <Typography variant="h2" aria-live="polite">
          {named(first, { month: 'long', year: 'numeric' })}
        </Typography>
        <IconButton aria-label={t('month.next')} onClick={() => setSearch({ month: next })}>
          <NextIcon />
        </IconButton>
      </Stack>
      <Box aria-hidden sx={{ ...WEEKS, display: { xs: 'none', md: 'grid' } }}>
        {days.slice(0, 7).map((day) => (
          <Typography key={day} variant="overline" color="textSecondary" sx={{ px: 1 }}>
            {named(addDays(day, -sinceMonday), { weekday: 'short' })}
          </Typography>
        ))}
      </Box>
      <Box component="ol" sx={WEEKS}>
        {days.map((day) => {
          const entries = starting.filter(({ periodStartDate }) => periodStartDate === day);
          const display = { xs: entries.length > 0 ? 'grid' : 'none', md: 'grid' };
          return (
            <Box
              key={day}
              component="li"
              sx={{
                ...DAY,
                display,
                gridColumnStart: { md: day === first ? sinceMonday + 1 : 'auto' },
              }}
            >
              <Typography component="time" dateTime={day} variant="body2" color="textSecondary">
                <Box component="span" sx={{ display: { md: 'none' } }}>
                  {named(day, { weekday: 'long' })} {formatDate(day)}
                </Box>
                <Box component="span" sx={{ display: { xs: 'none', md: 'inline' } }}>
                  {Number(day.slice(-2))}
                </Box>
              </Typography>
              {entries.map(({ id, title, offerType }) => (
                <Link
                  key={id}
                  href={`/activities/${id}`}
                  color="textPrimary"
                  underline="hover"
                  sx={ENTRY}
                  style={{ background: tintOf(offerType), borderColor: colourOf(offerType) }}
                >
                  <Marked>{title}</Marked>
                </Link>
              ))}
            </Box>
          );
        })}
      </Box>
    </Card>
  );
}
