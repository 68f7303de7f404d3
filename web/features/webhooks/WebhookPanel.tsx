import { Alert, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { kindsOpenTo } from '#domain/webhooks/vocabulary.ts';
import type { WebhookPanel_serviceKey$key } from '#web/__generated__/WebhookPanel_serviceKey.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { SecretDialog } from '#web/ui/SecretDialog.tsx';
import { WebhookActions } from './WebhookActions.tsx';
import { AddWebhookDialog, EditWebhookDialog } from './WebhookDialogs.tsx';

const fragment = graphql`
  fragment WebhookPanel_serviceKey on ServiceKey {
    id
    scopes
    viewerCanUseWebhook
    webhook {
      url
      kinds
      failingSince
      offReason
      ...WebhookActions_webhook
      ...WebhookDialogs_webhook
    }
  }
`;

export function WebhookPanel({
  serviceKey,
}: {
  serviceKey: WebhookPanel_serviceKey$key;
}): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const { id, scopes, viewerCanUseWebhook: isUsable, webhook } = useFragment(fragment, serviceKey);
  const [secret, setSecret] = useState<string>();
  const kinds = kindsOpenTo(scopes);
  const warning = !isUsable
    ? t('webhook.unusable')
    : webhook?.offReason
      ? t(`webhook.offReason.${webhook.offReason}`)
      : webhook?.failingSince &&
        t('webhook.failingSince', { moment: formatMoment(webhook.failingSince) });

  return (
    <Panel title={t('webhook.title')}>
      <Typography color="textSecondary">{t('webhook.intro')}</Typography>
      {warning && <Alert severity="warning">{warning}</Alert>}
      {webhook && (
        <Facts
          facts={[
            [t('webhook.url'), webhook.url],
            [t('webhook.kinds'), webhook.kinds.map((kind) => t(`webhook.kind.${kind}`)).join(', ')],
          ]}
        />
      )}
      <Actions>
        {webhook && (
          <WebhookActions webhook={webhook} isUsable={isUsable} onSecret={setSecret}>
            <DialogButton label={t('webhook.edit')}>
              {(close) => <EditWebhookDialog webhook={webhook} kinds={kinds} onClose={close} />}
            </DialogButton>
          </WebhookActions>
        )}
        {!webhook && isUsable && (
          <DialogButton variant="contained" label={t('webhook.add')}>
            {(close) => (
              <AddWebhookDialog
                serviceKeyId={id}
                kinds={kinds}
                onSecret={setSecret}
                onClose={close}
              />
            )}
          </DialogButton>
        )}
      </Actions>
      {secret && (
        <SecretDialog
          title={t('webhook.secretTitle')}
          warning={t('webhook.secretOnce')}
          label={t('secret')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </Panel>
  );
}
