import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { NextMeeting_activity$key } from '#web/__generated__/NextMeeting_activity.graphql.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { MeetingLine } from './MeetingLine.tsx';

const fragment = graphql`
  fragment NextMeeting_activity on Activity {
    timeZone
    viewerCanViewJoinLinks
    coming: meetings(first: 3, filter: { isUpcoming: true, isOutsidePeriod: false }) {
      nodes {
        id
        startsAt
        endsAt
        ...MeetingLine_meeting
      }
    }
  }
`;

interface NextMeetingProps {
  activity: NextMeeting_activity$key;
  /** For a row of a list. */
  isCompact?: boolean;
}

/** For those who take part. Meetings that begin before the next one ends are shown with it. */
export function NextMeeting({ activity, isCompact }: NextMeetingProps): ReactNode {
  const { t } = useTranslation('timetable');
  const { timeZone, viewerCanViewJoinLinks, coming } = useFragment(fragment, activity);
  const next = coming?.nodes[0];
  if (!next || !viewerCanViewJoinLinks) return null;
  const lines = coming.nodes
    .filter(({ startsAt }) => startsAt <= next.endsAt)
    .map((meeting) => (
      <MeetingLine
        key={meeting.id}
        meeting={meeting}
        hostZone={timeZone}
        join={isCompact || meeting !== next ? 'outlined' : 'contained'}
      />
    ));
  if (!isCompact)
    return (
      <Panel title={t('next')} isPressing>
        {lines}
      </Panel>
    );
  return (
    <div>
      <Typography variant="body2" color="textSecondary">
        {t('next')}
      </Typography>
      {lines}
    </div>
  );
}
