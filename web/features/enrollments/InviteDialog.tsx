import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enrollmentInviteInput } from '#domain/enrollments/inputs.ts';
import type { InviteDialogMutation } from '#web/__generated__/InviteDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { personPicker } from '../users/personPicker.ts';

const mutation = graphql`
  mutation InviteDialogMutation($input: EnrollmentInviteInput!) {
    enrollmentInvite(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function InviteDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const form = useCommandForm<InviteDialogMutation>({
    mutation,
    schema: enrollmentInviteInput,
    values: { userId: null },
    fixed: { activityId },
    success: t('invite.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('invite.action')}
      submitLabel={t('invite.submit')}
      form={form}
      onClose={onClose}
    >
      <PickerInput
        source={personPicker}
        name="userId"
        label={t('invite.person')}
        hint={t('invite.hint')}
        required
      />
    </FormDialog>
  );
}
