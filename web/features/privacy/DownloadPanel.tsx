import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { DownloadPanelMutation } from '#web/__generated__/DownloadPanelMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const mutation = graphql`
  mutation DownloadPanelMutation($input: AccountExportDataInput!) {
    accountExportData(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function DownloadPanel({ userId }: { userId: string }): ReactNode {
  const { t } = useTranslation(['privacy', 'common']);
  const [start, isStarting] = useCommand<DownloadPanelMutation>(mutation, {
    changesNothing: true,
    onDone: ({ download }) => download && location.assign(download.url),
  });
  return (
    <Panel title={t('download.title')}>
      <Typography>{t('download.intro')}</Typography>
      <Actions>
        <Button
          variant="contained"
          startIcon={<DownloadIcon />}
          loading={isStarting}
          onClick={() => start({ id: userId })}
        >
          {t('download.action')}
        </Button>
        <Link href="/privacy_policy">{t('common:pages.privacy')}</Link>
      </Actions>
    </Panel>
  );
}
