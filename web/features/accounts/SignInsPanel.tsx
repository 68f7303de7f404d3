import { Button, Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SignInsPanel_query$key } from '#web/__generated__/SignInsPanel_query.graphql.ts';
import type { SignInsPanelEndMutation } from '#web/__generated__/SignInsPanelEndMutation.graphql.ts';
import type { SignInsPanelOthersMutation } from '#web/__generated__/SignInsPanelOthersMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { signOut } from '#web/platform/session/signOut.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment SignInsPanel_query on Query {
    signIns @required(action: THROW) {
      totalCount
      latest {
        signInId
        isCurrent
        method
        device
        startedAt
        lastActiveAt
      }
    }
  }
`;

const endMutation = graphql`
  mutation SignInsPanelEndMutation($input: SignInEndInput!) {
    signInEnd(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const othersMutation = graphql`
  mutation SignInsPanelOthersMutation($input: SignInEndOthersInput!) {
    signInEndOthers(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SignInsPanel({ query }: { query: SignInsPanel_query$key }): ReactNode {
  const { t } = useTranslation('security');
  const { latest, totalCount } = useFragment(fragment, query).signIns;
  const [end, isEnding] = useCommand<SignInsPanelEndMutation>(endMutation, {
    success: t('signIns.ended'),
  });
  const [endOthers, isEndingOthers] = useCommand<SignInsPanelOthersMutation>(othersMutation, {
    success: t('signIns.othersEnded'),
  });
  const keptId = latest.find(({ isCurrent }) => isCurrent)?.signInId;
  return (
    <Panel title={t('signIns.title')}>
      {keptId && totalCount > 1 && (
        <Actions>
          <ConfirmButton
            variant="outlined"
            loading={isEndingOthers}
            label={t('signIns.endOthers')}
            warning={t('signIns.endOthersWarning')}
            onConfirm={() => endOthers({ keptId })}
          />
        </Actions>
      )}
      <Rows>
        {latest.map(({ signInId, isCurrent, method, device, startedAt, lastActiveAt }) => (
          <Row
            key={signInId}
            title={device ?? t('signIns.unknownDevice')}
            details={[
              method && t(`signIns.method.${method}`),
              t('signIns.began', { moment: formatMoment(startedAt) }),
              t('signIns.active', { moment: formatMoment(lastActiveAt) }),
            ]}
            status={isCurrent && <Chip size="small" color="success" label={t('signIns.current')} />}
            actions={
              <Button
                color="error"
                disabled={isEnding}
                onClick={() => (isCurrent ? signOut() : end({ signInId }))}
              >
                {t('signIns.end')}
              </Button>
            }
          />
        ))}
      </Rows>
      {totalCount > latest.length && (
        <Typography color="textSecondary">
          {t('signIns.more', { shown: latest.length, total: totalCount })}
        </Typography>
      )}
    </Panel>
  );
}
