import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { tableImportInput } from '#domain/spreadsheets/contract.ts';
import { TABLE_FORMATS } from '#domain/spreadsheets/vocabulary.ts';
import type { ApplicantsPageQuery$variables } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { ApplicantTableActionsExportMutation } from '#web/__generated__/ApplicantTableActionsExportMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';

const exportMutation = graphql`
  mutation ApplicantTableActionsExportMutation($input: EnrollmentExportInput!) {
    enrollmentExport(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const importMutation = graphql`
  mutation ApplicantTableActionsImportMutation($input: EnrollmentImportAttendanceInput!) {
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

/** Downloads every applicant that the filter matches, in the list's order, and takes that list back, filled in. */
export function ApplicantTableActions({
  list: { filter, sortField, sortDirection },
}: {
  list: ApplicantsPageQuery$variables;
}): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const { scope: _, ...narrowing } = filter ?? {};
  const [start, isStarting] = useCommand<ApplicantTableActionsExportMutation>(exportMutation, {
    changesNothing: true,
    onDone: ({ download }) => download && location.assign(download.url),
  });
  return (
    <>
      {TABLE_FORMATS.map((format) => (
        <Button
          key={format}
          startIcon={<DownloadIcon />}
          disabled={isStarting}
          aria-label={t('download', { format: format.toUpperCase() })}
          onClick={() =>
            start({ ...narrowing, sortField, sortDirection, format, language: currentLanguage() })
          }
        >
          {format.toUpperCase()}
        </Button>
      ))}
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
    </>
  );
}
