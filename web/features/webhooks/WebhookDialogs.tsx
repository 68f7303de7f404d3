import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { webhookCreateInput, webhookUpdateInput } from '#domain/webhooks/contract.ts';
import type { WebhookKind } from '#domain/webhooks/vocabulary.ts';
import type { WebhookDialogs_webhook$key } from '#web/__generated__/WebhookDialogs_webhook.graphql.ts';
import type { WebhookDialogsCreateMutation } from '#web/__generated__/WebhookDialogsCreateMutation.graphql.ts';
import type { WebhookDialogsUpdateMutation } from '#web/__generated__/WebhookDialogsUpdateMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const fragment = graphql`
  fragment WebhookDialogs_webhook on Webhook {
    id
    version
    url
    kinds
  }
`;

const create = graphql`
  mutation WebhookDialogsCreateMutation($input: WebhookCreateInput!) {
    webhookCreate(input: $input) {
      signing {
        secret
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const update = graphql`
  mutation WebhookDialogsUpdateMutation($input: WebhookUpdateInput!) {
    webhookUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface DialogProps {
  /** Those that the key may be told of. */
  kinds: WebhookKind[];
  onClose: () => void;
}

function Fields({ kinds }: Pick<DialogProps, 'kinds'>): ReactNode {
  const { t } = useTranslation('serviceKeys');
  return (
    <>
      <TextInput name="url" label={t('webhook.url')} hint={t('webhook.urlHint')} required />
      <ChoiceInput
        name="kinds"
        label={t('webhook.kinds')}
        options={kinds.map((value) => ({ value, label: t(`webhook.kind.${value}`) }))}
        required
      />
    </>
  );
}

export function AddWebhookDialog({
  serviceKeyId,
  kinds,
  onSecret,
  onClose,
}: DialogProps & { serviceKeyId: string; onSecret: (secret?: string) => void }): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const form = useCommandForm<WebhookDialogsCreateMutation>({
    mutation: create,
    schema: webhookCreateInput,
    values: { url: '', kinds },
    fixed: { serviceKeyId },
    showsSecret: true,
    onDone({ signing }) {
      onClose();
      onSecret(signing?.secret);
    },
  });
  return (
    <FormDialog
      title={t('webhook.add')}
      submitLabel={t('webhook.save')}
      form={form}
      onClose={onClose}
    >
      <Fields kinds={kinds} />
    </FormDialog>
  );
}

export function EditWebhookDialog({
  webhook,
  kinds,
  onClose,
}: DialogProps & { webhook: WebhookDialogs_webhook$key }): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const saved = useFragment(fragment, webhook);
  const form = useCommandForm<WebhookDialogsUpdateMutation>({
    mutation: update,
    schema: webhookUpdateInput,
    values: { url: saved.url, kinds: saved.kinds },
    fixed: { id: saved.id, expectedVersion: saved.version },
    success: t('webhook.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('webhook.editTitle')}
      submitLabel={t('webhook.save')}
      form={form}
      onClose={onClose}
    >
      <Fields kinds={kinds} />
    </FormDialog>
  );
}
