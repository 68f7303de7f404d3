import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { WebhookActions_webhook$key } from '#web/__generated__/WebhookActions_webhook.graphql.ts';
import type { WebhookActionsDeleteMutation } from '#web/__generated__/WebhookActionsDeleteMutation.graphql.ts';
import type { WebhookActionsRenewMutation } from '#web/__generated__/WebhookActionsRenewMutation.graphql.ts';
import type { WebhookActionsSwitchMutation } from '#web/__generated__/WebhookActionsSwitchMutation.graphql.ts';
import type { WebhookActionsTestMutation } from '#web/__generated__/WebhookActionsTestMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { useOutcome } from './useOutcome.ts';

const fragment = graphql`
  fragment WebhookActions_webhook on Webhook {
    id
    version
    offReason
  }
`;

const testMutation = graphql`
  mutation WebhookActionsTestMutation($input: WebhookTestInput!) {
    webhookTest(input: $input) {
      delivery {
        ...useOutcome_delivery
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const switchMutation = graphql`
  mutation WebhookActionsSwitchMutation($input: WebhookSwitchInput!) {
    webhookSwitch(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const renewMutation = graphql`
  mutation WebhookActionsRenewMutation($input: WebhookRenewSecretInput!) {
    webhookRenewSecret(input: $input) {
      signing {
        secret
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteMutation = graphql`
  mutation WebhookActionsDeleteMutation($input: WebhookDeleteInput!) {
    webhookDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface WebhookActionsProps {
  webhook: WebhookActions_webhook$key;
  /** A webhook whose key has stopped working can only be deleted. */
  isUsable: boolean;
  onSecret: (secret?: string) => void;
  children: ReactNode;
}

export function WebhookActions({
  webhook,
  isUsable,
  onSecret,
  children,
}: WebhookActionsProps): ReactNode {
  const { t } = useTranslation(['serviceKeys', 'common']);
  const { id, version, offReason } = useFragment(fragment, webhook);
  const { announce } = useOutcome();
  const [test, isTesting] = useCommand<WebhookActionsTestMutation>(testMutation, {
    onDone: ({ delivery }) => announce(delivery),
  });
  const [flip, isFlipping] = useCommand<WebhookActionsSwitchMutation>(switchMutation);
  const [renew, isRenewing] = useCommand<WebhookActionsRenewMutation>(renewMutation, {
    showsSecret: true,
    onDone: ({ signing }) => onSecret(signing?.secret),
  });
  const [remove, isRemoving] = useCommand<WebhookActionsDeleteMutation>(deleteMutation, {
    success: t('common:deletion.done'),
  });
  const seen = { id, expectedVersion: version };
  return (
    <>
      {isUsable && (
        <>
          <Button variant="contained" loading={isTesting} onClick={() => test({ id })}>
            {t('webhook.test')}
          </Button>
          <Button loading={isFlipping} onClick={() => flip({ ...seen, isOn: !!offReason })}>
            {t(offReason ? 'webhook.switchOn' : 'webhook.switchOff')}
          </Button>
          {children}
          <ConfirmButton
            label={t('webhook.renew')}
            warning={t('webhook.renewWarning')}
            loading={isRenewing}
            onConfirm={() => renew(seen)}
          />
        </>
      )}
      <ConfirmButton
        color="error"
        label={t('common:deletion.action')}
        warning={t('webhook.deleteWarning')}
        loading={isRemoving}
        onConfirm={() => remove(seen)}
      />
    </>
  );
}
