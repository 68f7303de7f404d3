import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { AccountPanel_user$key } from '#web/__generated__/AccountPanel_user.graphql.ts';
import type { AccountPanelReinstateMutation } from '#web/__generated__/AccountPanelReinstateMutation.graphql.ts';
import type { AccountPanelResetMutation } from '#web/__generated__/AccountPanelResetMutation.graphql.ts';
import type { AccountPanelSuspendMutation } from '#web/__generated__/AccountPanelSuspendMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import {
  InstitutionDialog,
  ReplaceAddressDialog,
  TemporaryPasswordDialog,
} from './AccountDialogs.tsx';
import { ResendInvitationButton } from './ResendInvitationButton.tsx';

const fragment = graphql`
  fragment AccountPanel_user on User {
    id
    email
    phone
    status
    hasPassword
    hasFactor
    institution {
      id
      name
    }
    viewerCanSuspend
    viewerCanRecover
    viewerCanSetInstitution
  }
`;

const suspendMutation = graphql`
  mutation AccountPanelSuspendMutation($input: UserSuspendInput!) {
    userSuspend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const reinstateMutation = graphql`
  mutation AccountPanelReinstateMutation($input: UserReinstateInput!) {
    userReinstate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const resetMutation = graphql`
  mutation AccountPanelResetMutation($input: UserResetFactorsInput!) {
    userResetFactors(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AccountPanel({ user }: { user: AccountPanel_user$key }): ReactNode {
  const { t } = useTranslation(['users', 'accounts', 'common']);
  const { label } = useLabels();
  const { id, email, phone, status, hasPassword, hasFactor, institution, ...may } = useFragment(
    fragment,
    user,
  );
  const [suspend, isSuspending] = useCommand<AccountPanelSuspendMutation>(suspendMutation, {
    success: t('admin.suspended'),
  });
  const [reinstate, isReinstating] = useCommand<AccountPanelReinstateMutation>(reinstateMutation, {
    success: t('admin.reinstated'),
  });
  const [resetFactors, isResetting] = useCommand<AccountPanelResetMutation>(resetMutation, {
    success: t('admin.factorsReset'),
  });
  return (
    <Panel title={t('admin.account')}>
      <Columns>
        <Facts
          facts={[
            [t('accounts:email'), email],
            [t('phone'), phone],
          ]}
        />
        <Facts facts={[[t('institution'), institution?.name]]} />
        <Facts facts={[[t('common:status'), status && label('userStatus', status)]]} />
      </Columns>
      <Actions>
        {status === 'Unconfirmed' && !hasPassword && <ResendInvitationButton id={id} />}
        {may.viewerCanRecover && status !== 'Unconfirmed' && (
          <DialogButton variant="outlined" label={t('admin.password')}>
            {(close) => <TemporaryPasswordDialog id={id} onClose={close} />}
          </DialogButton>
        )}
        {may.viewerCanRecover && (
          <DialogButton variant="outlined" label={t('accounts:address.change')}>
            {(close) => <ReplaceAddressDialog id={id} onClose={close} />}
          </DialogButton>
        )}
        {may.viewerCanRecover && hasFactor && (
          <ConfirmButton
            variant="outlined"
            loading={isResetting}
            label={t('admin.resetFactors')}
            warning={t('admin.resetFactorsWarning')}
            onConfirm={() => resetFactors({ id })}
          />
        )}
        {may.viewerCanSetInstitution && (
          <DialogButton variant="outlined" label={t('admin.institution')}>
            {(close) => (
              <InstitutionDialog
                id={id}
                current={institution?.id ?? null}

                onClose={close}
              />
            )}
          </DialogButton>
        )}
        {may.viewerCanSuspend && status === 'Suspended' && (
          <Button variant="contained" loading={isReinstating} onClick={() => reinstate({ id })}>
            {t('admin.reinstate')}
          </Button>
        )}
        {may.viewerCanSuspend && status !== 'Suspended' && (
          <ConfirmButton
            color="error"
            loading={isSuspending}
            label={t('admin.suspend')}
            warning={t('admin.suspendWarning')}
            onConfirm={() => suspend({ id })}
          />
        )}
      </Actions>
    </Panel>
  );
}
