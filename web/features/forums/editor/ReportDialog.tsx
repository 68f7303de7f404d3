import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { messageReportInput } from '#domain/forums/inputs.ts';
import type { ReportDialogMutation } from '#web/__generated__/ReportDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation ReportDialogMutation($input: MessageReportInput!) {
    messageReport(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ReportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('forums');
  const form = useCommandForm<ReportDialogMutation>({
    mutation,
    schema: messageReportInput,
    values: { reason: '' },
    fixed: { id },
    changesNothing: true,
    success: t('report.sent'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('report.label')}
      submitLabel={t('report.submit')}
      form={form}
      onClose={onClose}
    >
      <TextInput
        name="reason"
        label={t('report.reason')}
        hint={t('report.hint')}
        rows={3}
        required
      />
    </FormDialog>
  );
}
