import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ReportActions_report$key } from '#web/__generated__/ReportActions_report.graphql.ts';
import type { ReportActionsMutation } from '#web/__generated__/ReportActionsMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const fragment = graphql`
  fragment ReportActions_report on Report {
    id
    version
    viewerCanResolve
    viewerCanBan
    message {
      id
    }
  }
`;

const mutation = graphql`
  mutation ReportActionsMutation($input: ReportResolveInput!) {
    reportResolve(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ReportActions({ report }: { report: ReportActions_report$key }): ReactNode {
  const { t } = useTranslation('forums');
  const { id, version, viewerCanResolve, viewerCanBan, message } = useFragment(fragment, report);
  const [resolve, loading] = useCommand<ReportActionsMutation>(mutation, {
    success: t('reports.resolved'),
  });
  if (!viewerCanResolve) return null;
  const item = { id, expectedVersion: version };
  return (
    <>
      <Button
        variant="outlined"
        loading={loading}
        onClick={() => resolve({ ...item, isUpheld: true })}
      >
        {t(message ? 'reports.uphold' : 'reports.upholdDeleted')}
      </Button>
      {viewerCanBan && (
        <ConfirmButton
          color="error"
          label={t('reports.ban')}
          warning={t('reports.banWarning')}
          loading={loading}
          onConfirm={() => resolve({ ...item, isUpheld: true, bansAuthor: true })}
        />
      )}
      <Button loading={loading} onClick={() => resolve({ ...item, isUpheld: false })}>
        {t('reports.dismiss')}
      </Button>
    </>
  );
}
