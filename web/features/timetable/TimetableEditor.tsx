import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { TimetableEditor_activity$key } from '#web/__generated__/TimetableEditor_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { AddMeetingDialog } from './AddMeetingDialog.tsx';
import { MeetingRow } from './MeetingRow.tsx';
import { MoveAllDialog } from './MoveAllDialog.tsx';

/** Two pages hold the longest timetable. Paging on demand would drop the second after each edit. */
const fragment = graphql`
  fragment TimetableEditor_activity on Activity {
    id
    timeZone
    periodStartDate
    periodEndDate
    viewerCanPlanMeetings
    outside: meetings(first: 0, filter: { isOutsidePeriod: true }) {
      totalCount
    }
    earlier: meetings(first: 100) {
      nodes {
        id
        ...MeetingRow_meeting
      }
    }
    later: meetings(first: 100, page: 2) {
      nodes {
        id
        ...MeetingRow_meeting
      }
    }
  }
`;

export function TimetableEditor({
  activity,
}: {
  activity: TimetableEditor_activity$key;
}): ReactNode {
  const { t } = useTranslation(['timetable', 'common', 'errors']);
  const data = useFragment(fragment, activity);
  const { id, timeZone, periodStartDate, periodEndDate, outside, viewerCanPlanMeetings } = data;
  const meetings = [data.earlier, data.later].flatMap((page) => page?.nodes ?? []);
  const period = formatDateRange(periodStartDate, periodEndDate);
  return (
    <Panel title={t('title')}>
      {viewerCanPlanMeetings && (
        <Typography color="textSecondary">
          {period ? t('intro', { period }) : t('errors:NO_PERIOD')}
        </Typography>
      )}
      {!!outside?.totalCount && <Alert severity="warning">{t('outsideWarning')}</Alert>}
      {viewerCanPlanMeetings && period && (
        <Actions>
          <DialogButton variant="contained" label={t('add')}>
            {(close) => <AddMeetingDialog activityId={id} timeZone={timeZone} onClose={close} />}
          </DialogButton>
          {meetings.length > 1 && (
            <DialogButton label={t('moveAll')}>
              {(close) => <MoveAllDialog activityId={id} onClose={close} />}
            </DialogButton>
          )}
        </Actions>
      )}
      {meetings.length === 0 && <Typography>{t('empty')}</Typography>}
      {meetings.map((meeting) => (
        <MeetingRow
          key={meeting.id}
          meeting={meeting}
          timeZone={timeZone}
          canPlan={viewerCanPlanMeetings}
        />
      ))}
    </Panel>
  );
}
