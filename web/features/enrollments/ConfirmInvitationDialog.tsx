import { DialogContentText } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enrollmentConfirmInput } from '#domain/enrollments/inputs.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import type { ConfirmInvitationDialogMutation } from '#web/__generated__/ConfirmInvitationDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { TermsInput } from '#web/ui/form/CheckInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';

const mutation = graphql`
  mutation ConfirmInvitationDialogMutation($input: EnrollmentConfirmInput!) {
    enrollmentConfirm(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ConfirmInvitationDialog({
  offer,
  onClose,
}: {
  offer: Versioned;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const form = useCommandForm<ConfirmInvitationDialogMutation>({
    mutation,
    schema: enrollmentConfirmInput,
    values: { acceptedTerms: false },
    fixed: offer,
    success: t('confirm.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('confirm.action')}
      submitLabel={t('confirm.action')}
      form={form}
      onClose={onClose}
    >
      <DialogContentText>{t('confirm.terms')}</DialogContentText>
      <TermsInput />
    </FormDialog>
  );
}
