import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ProposalPanel_activity$key } from '#web/__generated__/ProposalPanel_activity.graphql.ts';
import type { ProposalPanelMutation } from '#web/__generated__/ProposalPanelMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment ProposalPanel_activity on Activity {
    id
    attendanceProposal {
      participatedCount
      absentCount
      canBeConfirmed
      fingerprint
    }
  }
`;

const mutation = graphql`
  mutation ProposalPanelMutation($input: AttendanceConfirmInput!) {
    attendanceConfirm(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ProposalPanel({ activity }: { activity: ProposalPanel_activity$key }): ReactNode {
  const { t } = useTranslation('attendance');
  const { id: activityId, attendanceProposal: proposal } = useFragment(fragment, activity);
  const [confirm, isConfirming] = useCommand<ProposalPanelMutation>(mutation, {
    success: t('proposal.done'),
  });
  if (!proposal) return null;
  const counts = { present: proposal.participatedCount, absent: proposal.absentCount };
  return (
    <Panel title={t('proposal.title')}>
      <Typography>
        {t('proposal.counts', counts)} {!proposal.canBeConfirmed && t('proposal.notYet')}
      </Typography>
      {proposal.canBeConfirmed && (
        <Actions>
          <ConfirmButton
            variant="outlined"
            label={t('proposal.confirm')}
            warning={t('proposal.warning', counts)}
            loading={isConfirming}
            onConfirm={() => confirm({ activityId, fingerprint: proposal.fingerprint })}
          />
        </Actions>
      )}
    </Panel>
  );
}
