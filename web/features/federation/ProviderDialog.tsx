import { Button, Divider } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { configureProviderInput } from '#domain/federation/inputs.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { ProviderDialogMutation } from '#web/__generated__/ProviderDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation ProviderDialogMutation($input: IdentityProviderConfigureInput!) {
    identityProviderConfigure(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface ProviderDialogProps {
  institutionId: string;
  current: { metadataUrl?: string | null; signingCertificate?: string | null };
  onClose: () => void;
}

export function ProviderDialog({
  institutionId,
  current,
  onClose,
}: ProviderDialogProps): ReactNode {
  const { t } = useTranslation(['federation', 'common']);
  const picker = useRef<HTMLInputElement>(null);
  const form = useCommandForm<ProviderDialogMutation>({
    mutation,
    schema: configureProviderInput,
    values: {
      metadata: '',
      metadataUrl: current.metadataUrl ?? '',
      signingCertificate: current.signingCertificate ?? '',
      entityId: '',
    },
    fixed: { institutionId },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  // Reading a little past the limit is enough to have a larger file refused.
  const read = async (file?: File): Promise<void> =>
    form.fields.setValue('metadata', (await file?.slice(0, 2 * LIMITS.samlMetadata).text()) ?? '');
  return (
    <FormDialog
      title={t('provider.title')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="metadataUrl" label={t('provider.url')} hint={t('provider.urlHint')} />
      <TextInput name="signingCertificate" label={t('provider.certificate')} rows={2} maxRows={4} />
      <Divider>{t('provider.or')}</Divider>
      <Button variant="outlined" onClick={() => picker.current?.click()}>
        {t('common:form.chooseFile')}
      </Button>
      <input
        hidden
        ref={picker}
        type="file"
        accept=".xml"
        onChange={({ target }) => void read(target.files?.[0])}
      />
      <TextInput name="metadata" label={t('provider.metadata')} rows={2} maxRows={6} />
      <Divider />
      <TextInput name="entityId" label={t('provider.entityId')} hint={t('provider.entityIdHint')} />
    </FormDialog>
  );
}
