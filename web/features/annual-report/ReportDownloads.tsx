import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { DateRange } from '#domain/annual-report/periods.ts';
import type { ReportDownloadsRowsMutation } from '#web/__generated__/ReportDownloadsRowsMutation.graphql.ts';
import type { ReportDownloadsWorkbookMutation } from '#web/__generated__/ReportDownloadsWorkbookMutation.graphql.ts';
import { OPENING } from '#web/platform/commands/download.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';

/* oxlint-disable relay/unused-fields -- the addresses are read where they are opened. */
const workbookMutation = graphql`
  mutation ReportDownloadsWorkbookMutation($input: AnnualReportExportInput!) {
    annualReportExport(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const rowsMutation = graphql`
  mutation ReportDownloadsRowsMutation($input: AnnualReportExportParticipationsInput!) {
    annualReportExportParticipations(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ReportDownloads({
  range,
  offersRows,
}: {
  range: DateRange;
  offersRows: boolean;
}): ReactNode {
  const { t } = useTranslation('annualReport');
  const input = { ...range, language: useLanguage() };
  const [getWorkbook, isGettingWorkbook] = useCommand<ReportDownloadsWorkbookMutation>(
    workbookMutation,
    OPENING,
  );
  const [getRows, isGettingRows] = useCommand<ReportDownloadsRowsMutation>(rowsMutation, OPENING);
  return (
    <>
      {offersRows && (
        <Button startIcon={<DownloadIcon />} loading={isGettingRows} onClick={() => getRows(input)}>
          {t('downloadRows')}
        </Button>
      )}
      <Button
        variant="contained"
        startIcon={<DownloadIcon />}
        loading={isGettingWorkbook}
        onClick={() => getWorkbook(input)}
      >
        {t('downloadWorkbook')}
      </Button>
    </>
  );
}
