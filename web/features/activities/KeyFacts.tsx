import DatesIcon from '@mui/icons-material/CalendarMonthOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import LanguageIcon from '@mui/icons-material/TranslateOutlined';
import CreditsIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { useLabels } from '#web/ui/options.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import type { ShownFacts } from './ActivityFacts.tsx';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(280px, 100%), 1fr))',
  gap: 2,
  m: 0,
  p: { xs: 2, sm: 3 },
};
const ICON = {
  position: 'absolute',
  left: 0,
  p: 1,
  borderRadius: 1,
  boxSizing: 'content-box',
  bgcolor: 'action.hover',
  color: 'primary.main',
};

/** What decides at a glance whether an activity fits: when, where, in which language, and for what. */
export function KeyFacts({ facts }: { facts: ShownFacts }): ReactNode {
  const { t, i18n } = useTranslation('activities');
  const { label } = useLabels();
  const times = [facts.startTime, facts.endTime].filter(Boolean).join(' – ');
  const mode = facts.participationMode && label('participationMode', facts.participationMode);
  const shown = [
    {
      Icon: DatesIcon,
      name: t('period'),
      value: formatDateRange(facts.periodStartDate, facts.periodEndDate),
      detail: times && `${times} (${facts.timeZone})`,
    },
    {
      Icon: PlaceIcon,
      name: t('fields.location'),
      value: facts.location ? <PlainText>{facts.location}</PlainText> : mode,
      detail: facts.location && mode,
    },
    {
      Icon: LanguageIcon,
      name: t('fields.languages'),
      value: facts.languages.map((each) => label('language', each)).join(', '),
    },
    {
      Icon: CreditsIcon,
      name: t('fields.ectsCredits'),
      value: facts.ectsCredits?.toLocaleString(i18n.language),
    },
  ];
  return (
    <Box component="dl" sx={GRID}>
      {shown
        .filter(({ value }) => value)
        .map(({ Icon, name, value, detail }) => (
          <Box key={name} sx={{ position: 'relative', pl: 6.75, minHeight: 40 }}>
            <Typography component="dt" variant="body2" color="textSecondary">
              <Icon sx={ICON} />
              {name}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 650, lineHeight: 1.35 }}>
              {value}
            </Typography>
            {detail && (
              <Typography component="dd" variant="body2">
                {detail}
              </Typography>
            )}
          </Box>
        ))}
    </Box>
  );
}
