import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MeetingRow_meeting$key } from '#web/__generated__/MeetingRow_meeting.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { RowTitle } from '#web/ui/lists/row-title.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { EditMeetingDialog } from './EditMeetingDialog.tsx';
import { MeetingLine } from './MeetingLine.tsx';

const fragment = graphql`
  fragment MeetingRow_meeting on Meeting {
    id
    title
    startsAt
    isOutsidePeriod
    ...MeetingLine_meeting
    ...EditMeetingDialog_meeting
  }
`;

const deletion = graphql`
  mutation MeetingRowDeleteMutation($input: MeetingDeleteInput!) {
    meetingDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface MeetingRowProps {
  meeting: MeetingRow_meeting$key;
  timeZone: string;
  canPlan: boolean;
}

/** Weekly meetings share a title, so its dialogs also say when this one is. */
export function MeetingRow({ meeting, timeZone, canPlan }: MeetingRowProps): ReactNode {
  const { t } = useTranslation('timetable');
  const data = useFragment(fragment, meeting);
  return (
    <MeetingLine meeting={data} hostZone={timeZone} join="text">
      {data.isOutsidePeriod && <StatusChip label={t('outside')} tone="warning" />}
      {canPlan && (
        <RowTitle value={`${data.title} · ${formatMoment(data.startsAt)}`}>
          <DialogButton label={t('editAction')}>
            {(close) => <EditMeetingDialog meeting={data} timeZone={timeZone} onClose={close} />}
          </DialogButton>
          <DeleteButton mutation={deletion} id={data.id} warning={t('deleteWarning')} />
        </RowTitle>
      )}
    </MeetingLine>
  );
}
