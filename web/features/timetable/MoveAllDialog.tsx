import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { timetableMoveInput } from '#domain/timetable/inputs.ts';
import type { MoveAllDialogMutation } from '#web/__generated__/MoveAllDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';

const mutation = graphql`
  mutation MoveAllDialogMutation($input: MeetingMoveAllInput!) {
    meetingMoveAll(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function MoveAllDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['timetable', 'common']);
  const form = useCommandForm<MoveAllDialogMutation>({
    mutation,
    schema: timetableMoveInput,
    values: { firstDate: null },
    fixed: { activityId },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog title={t('moveAll')} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <DateInput name="firstDate" label={t('fields.firstDate')} hint={t('moveHint')} required />
    </FormDialog>
  );
}
