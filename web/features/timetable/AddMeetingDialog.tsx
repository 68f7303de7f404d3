import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { meetingAddInput } from '#domain/timetable/inputs.ts';
import type { AddMeetingDialogMutation } from '#web/__generated__/AddMeetingDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { MeetingFields } from './MeetingFields.tsx';

const mutation = graphql`
  mutation AddMeetingDialogMutation($input: MeetingAddInput!) {
    meetingAdd(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

// oxfmt-ignore
const BLANK = {
  title: '', date: null, endDate: null, startTime: null, endTime: null, location: '', joinUrl: '',
  repeatWeeklyUntil: null,
};

interface AddMeetingDialogProps {
  activityId: string;
  timeZone: string;
  onClose: () => void;
}

export function AddMeetingDialog({
  activityId,
  timeZone,
  onClose,
}: AddMeetingDialogProps): ReactNode {
  const { t } = useTranslation(['timetable', 'common']);
  const form = useCommandForm<AddMeetingDialogMutation>({
    mutation,
    schema: meetingAddInput,
    values: BLANK,
    fixed: { activityId },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog title={t('add')} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <MeetingFields timeZone={timeZone} />
      <DateInput name="repeatWeeklyUntil" label={t('fields.repeatWeeklyUntil')} />
    </FormDialog>
  );
}
