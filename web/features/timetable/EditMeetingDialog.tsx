import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { meetingUpdateInput } from '#domain/timetable/inputs.ts';
import { localTimesOf } from '#domain/timetable/times.ts';
import type { EditMeetingDialog_meeting$key } from '#web/__generated__/EditMeetingDialog_meeting.graphql.ts';
import type { EditMeetingDialogMutation } from '#web/__generated__/EditMeetingDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { MeetingFields } from './MeetingFields.tsx';

const fragment = graphql`
  fragment EditMeetingDialog_meeting on Meeting {
    id
    version
    title
    startsAt
    endsAt
    location
    joinUrl
  }
`;

const mutation = graphql`
  mutation EditMeetingDialogMutation($input: MeetingUpdateInput!) {
    meetingUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface EditMeetingDialogProps {
  meeting: EditMeetingDialog_meeting$key;
  timeZone: string;
  onClose: () => void;
}

export function EditMeetingDialog({
  meeting,
  timeZone,
  onClose,
}: EditMeetingDialogProps): ReactNode {
  const { t } = useTranslation(['timetable', 'common']);
  const { id, version, title, startsAt, endsAt, location, joinUrl } = useFragment(
    fragment,
    meeting,
  );
  const form = useCommandForm<EditMeetingDialogMutation>({
    mutation,
    schema: meetingUpdateInput,
    values: {
      title,
      ...localTimesOf(timeZone, { startsAt, endsAt }),
      location: location ?? '',
      joinUrl: joinUrl ?? '',
    },
    fixed: { id, expectedVersion: version },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog title={t('edit')} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <MeetingFields timeZone={timeZone} />
    </FormDialog>
  );
}
