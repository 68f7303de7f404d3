import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { TimetableEditor_activity$key } from '#web/__generated__/TimetableEditor_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { RowTitle } from '#web/ui/lists/row-title.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { AddMeetingDialog } from './AddMeetingDialog.tsx';
import { EditMeetingDialog } from './EditMeetingDialog.tsx';
import { MeetingLine } from './MeetingLine.tsx';
import { MoveAllDialog } from './MoveAllDialog.tsx';

const fragment = graphql`
  fragment TimetableEditor_activity on Activity
  @refetchable(queryName: "TimetableEditorMoreQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 100 }, after: { type: "String" }) {
    id
    timeZone
    periodStartDate
    periodEndDate
    viewerCanPlanMeetings
    outside: meetings(first: 0, filter: { isOutsidePeriod: true }) {
      totalCount
    }
    meetings(first: $first, after: $after) @connection(key: "TimetableEditor_meetings") {
      edges {
        node {
          id
          title
          isOutsidePeriod
          ...MeetingLine_meeting
          ...EditMeetingDialog_meeting
        }
      }
    }
  }
`;

const deletion = graphql`
  mutation TimetableEditorDeleteMutation($input: MeetingDeleteInput!) {
    meetingDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function TimetableEditor({
  activity,
}: {
  activity: TimetableEditor_activity$key;
}): ReactNode {
  const { t } = useTranslation(['timetable', 'common', 'errors']);
  const list = usePaginationFragment(fragment, activity);
  const { id, timeZone, periodStartDate, periodEndDate, outside, viewerCanPlanMeetings } =
    list.data;
  const meetings = list.data.meetings?.edges.map(({ node }) => node) ?? [];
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
        <MeetingLine key={meeting.id} meeting={meeting} hostZone={timeZone} join="text">
          {meeting.isOutsidePeriod && <StatusChip label={t('outside')} tone="warning" />}
          {viewerCanPlanMeetings && (
            <RowTitle value={meeting.title}>
              <DialogButton label={t('editAction')}>
                {(close) => (
                  <EditMeetingDialog meeting={meeting} timeZone={timeZone} onClose={close} />
                )}
              </DialogButton>
              <DeleteButton mutation={deletion} id={meeting.id} warning={t('deleteWarning')} />
            </RowTitle>
          )}
        </MeetingLine>
      ))}
      <MoreButton list={list} count={100} />
    </Panel>
  );
}
