import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { tableImportInput } from '#domain/spreadsheets/contract.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';

const importMutation = graphql`
  mutation AttendanceImportButtonMutation($input: EnrollmentImportAttendanceInput!) {
    enrollmentImportAttendance(input: $input) {
      report {
        isApplied
        problemCount
        ...ImportReport_report
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Takes the downloaded list of applicants back, filled in. */
export function AttendanceImportButton(): ReactNode {
  const { t } = useTranslation('spreadsheets');
  return (
    <DialogButton label={t('attendance.title')}>
      {(close) => (
        <ImportDialog
          title={t('attendance.title')}
          intro={t('attendance.intro')}
          mutation={importMutation}
          schema={tableImportInput}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}
