import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ApplicantsPageQuery$variables } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { DownloadsFilesMutation } from '#web/__generated__/DownloadsFilesMutation.graphql.ts';
import { OPENING } from '#web/platform/commands/download.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { TableDownloads } from '../spreadsheets/TableDownloads.tsx';

/* oxlint-disable relay/unused-fields -- `OPENING` reads the address. */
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
  hasFiles = true,
}: {
  list: ApplicantsPageQuery$variables;
  hasFiles?: boolean;
}): ReactNode {
  const { t } = useTranslation('selection');
  const [getFiles, isGettingFiles] = useCommand<DownloadsFilesMutation>(filesMutation, OPENING);
  const activityId = filter?.activityId;
  return (
    <>
      <TableDownloads mutation={tableMutation} list={{ ...filter, sortField, sortDirection }} />
      {activityId && hasFiles && (
        <Button
          startIcon={<DownloadIcon />}
          disabled={isGettingFiles}
          onClick={() => getFiles({ ...filter, activityId })}
        >
          {t('allFiles')}
        </Button>
      )}
    </>
  );
}
