import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { TABLE_FORMATS } from '#domain/spreadsheets/vocabulary.ts';
import type { ApplicantsPageQuery$variables } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { DownloadsFilesMutation } from '#web/__generated__/DownloadsFilesMutation.graphql.ts';
import type { DownloadsTableMutation } from '#web/__generated__/DownloadsTableMutation.graphql.ts';
import { OPENING } from '#web/platform/commands/download.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';

const tableMutation = graphql`
  mutation DownloadsTableMutation($input: ApplicationExportInput!) {
    applicationExport(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const filesMutation = graphql`
  mutation DownloadsFilesMutation($input: ApplicationExportFilesInput!) {
    applicationExportFiles(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Downloads every application that the filter matches, in the list's order, or one activity's files. */
export function Downloads({
  list: { filter, sortField, sortDirection },
}: {
  list: ApplicantsPageQuery$variables;
}): ReactNode {
  const { t } = useTranslation(['spreadsheets', 'selection']);
  const [getTable, isGettingTable] = useCommand<DownloadsTableMutation>(tableMutation, OPENING);
  const [getFiles, isGettingFiles] = useCommand<DownloadsFilesMutation>(filesMutation, OPENING);
  const activityId = filter?.activityId;
  return (
    <>
      {TABLE_FORMATS.map((format) => (
        <Button
          key={format}
          startIcon={<DownloadIcon />}
          disabled={isGettingTable}
          aria-label={t('download', { format: format.toUpperCase() })}
          onClick={() =>
            getTable({ ...filter, sortField, sortDirection, format, language: currentLanguage() })
          }
        >
          {format.toUpperCase()}
        </Button>
      ))}
      {activityId && (
        <Button
          startIcon={<DownloadIcon />}
          disabled={isGettingFiles}
          onClick={() => getFiles({ ...filter, activityId })}
        >
          {t('selection:allFiles')}
        </Button>
      )}
    </>
  );
}
