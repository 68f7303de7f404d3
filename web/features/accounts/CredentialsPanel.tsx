import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CredentialsPanel_user$key } from '#web/__generated__/CredentialsPanel_user.graphql.ts';
import type { CredentialsPanelMutation } from '#web/__generated__/CredentialsPanelMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ChangeAddressDialog } from './ChangeAddressDialog.tsx';

const fragment = graphql`
  fragment CredentialsPanel_user on User {
    email
    pendingEmail
    hasPassword
  }
`;

const cancelMutation = graphql`
  mutation CredentialsPanelMutation($input: AccountCancelEmailChangeInput!) {
    accountCancelEmailChange(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function CredentialsPanel({ user }: { user: CredentialsPanel_user$key }): ReactNode {
  const { t } = useTranslation('accounts');
  const { email, pendingEmail, hasPassword } = useFragment(fragment, user);
  const [cancel, isCancelling] = useCommand<CredentialsPanelMutation>(cancelMutation, {
    success: t('address.cancelled'),
  });
  return (
    <Panel title={t('signIn.withPassword')}>
      <Facts facts={[[t('email'), email]]} />
      {pendingEmail && <Alert severity="info">{t('register.sent', { email: pendingEmail })}</Alert>}
      <Actions>
        {pendingEmail && (
          <Button
            variant="outlined"
            loading={isCancelling}
            onClick={() => cancel({ email: pendingEmail })}
          >
            {t('address.cancel')}
          </Button>
        )}
        <DialogButton variant="outlined" label={t('address.change')}>
          {(close) => <ChangeAddressDialog hasPassword={hasPassword === true} onClose={close} />}
        </DialogButton>
        <Button variant="outlined" href="/update-password?redirect=/profile?tab=account">
          {t(hasPassword ? 'update.change' : 'update.set')}
        </Button>
      </Actions>
    </Panel>
  );
}
