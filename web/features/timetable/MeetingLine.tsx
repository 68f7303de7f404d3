import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MeetingLine_meeting$key } from '#web/__generated__/MeetingLine_meeting.graphql.ts';
/* oxlint-disable relay/unused-fields -- the meeting goes to `factsOf` as a whole. */
import { useMeetingFacts } from './useMeetingFacts.ts';

const fragment = graphql`
  fragment MeetingLine_meeting on Meeting {
    title
    startsAt
    endsAt
    location
    isOnline
    joinUrl
  }
`;

interface MeetingLineProps {
  meeting: MeetingLine_meeting$key;
  hostZone: string;
  /** How the button looks, for someone who has the link. Without it there is none. */
  join?: 'text' | 'outlined' | 'contained';
  children?: ReactNode;
}

export function MeetingLine({ meeting, hostZone, join, children }: MeetingLineProps): ReactNode {
  const { t } = useTranslation('timetable');
  const { title, joinUrl, ...data } = useFragment(fragment, meeting);
  const factsOf = useMeetingFacts(hostZone);
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Box sx={{ flex: '1 1 200px' }}>
        <Typography sx={{ fontWeight: 650 }}>{title}</Typography>
        <Typography variant="body2" color="textSecondary">
          {factsOf(data).join(' · ')}
        </Typography>
      </Box>
      {join && joinUrl && (
        <Button
          component="a"
          variant={join}
          href={joinUrl}
          target="_blank"
          rel="noreferrer"
          aria-label={t('joinNamed', { title })}
        >
          {t('join')}
        </Button>
      )}
      {children}
    </Stack>
  );
}
