import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ProviderPanel_query$key } from '#web/__generated__/ProviderPanel_query.graphql.ts';
import type { ProviderPanelMutation } from '#web/__generated__/ProviderPanelMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ProviderDialog } from './ProviderDialog.tsx';

const fragment = graphql`
  fragment ProviderPanel_query on Query {
    signInOptions {
      metadataUrl
    }
    identityProvider(institutionId: $id) {
      entityId
      scopes
      scopePatterns
      metadataUrl
      signingCertificate
      refreshedAt
      validUntil
      hasRefreshFailed
    }
  }
`;

const mutation = graphql`
  mutation ProviderPanelMutation($input: IdentityProviderRemoveInput!) {
    identityProviderRemove(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ProviderPanel({
  query,
  institutionId,
}: {
  query: ProviderPanel_query$key;
  institutionId: string;
}): ReactNode {
  const { t } = useTranslation(['federation', 'common']);
  const { signInOptions, identityProvider: provider } = useFragment(fragment, query);
  const [remove, isRemoving] = useCommand<ProviderPanelMutation>(mutation, {
    success: t('common:form.saved'),
  });
  const current = {
    metadataUrl: provider?.metadataUrl,
    signingCertificate: provider?.signingCertificate,
  };
  return (
    <Panel title={t('provider.title')}>
      {!provider && <Typography color="textSecondary">{t('provider.none')}</Typography>}
      {provider?.hasRefreshFailed && <Alert severity="warning">{t('provider.failed')}</Alert>}
      <Facts
        facts={[
          [t('provider.entityId'), provider?.entityId],
          [t('provider.scopes'), provider?.scopes.join(', ')],
          [t('provider.scopePatterns'), provider?.scopePatterns.join(', ')],
          [t('provider.url'), provider?.metadataUrl],
          [t('provider.refreshedAt'), provider && formatMoment(provider.refreshedAt)],
          [t('provider.validUntil'), provider?.validUntil && formatMoment(provider.validUntil)],
          [t('provider.ours'), signInOptions?.metadataUrl],
        ]}
      />
      <Actions>
        <DialogButton variant="outlined" label={t('provider.configure')}>
          {(close) => (
            <ProviderDialog institutionId={institutionId} current={current} onClose={close} />
          )}
        </DialogButton>
        {provider && (
          <ConfirmButton
            color="error"
            loading={isRemoving}
            label={t('common:form.remove')}
            warning={t('provider.removeWarning')}
            onConfirm={() => remove({ institutionId })}
          />
        )}
      </Actions>
    </Panel>
  );
}
