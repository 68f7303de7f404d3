import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { serviceKeyCreateInput } from '#domain/service-keys/contract.ts';
import type { CreateKeyDialogMutation } from '#web/__generated__/CreateKeyDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { SecretDialog } from '#web/ui/SecretDialog.tsx';
import { institutionPicker } from '../institutions/institutionPicker.ts';

const mutation = graphql`
  mutation CreateKeyDialogMutation($input: ServiceKeyCreateInput!) {
    serviceKeyCreate(input: $input) {
      issued {
        secret
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const [secret, setSecret] = useState<string>();
  const form = useCommandForm<CreateKeyDialogMutation>({
    mutation,
    schema: serviceKeyCreateInput,
    values: {
      name: '',
      scopes: [],
      institutionId: null,
      isForOwnStudents: false,
      expiryDate: null,
    },
    showsSecret: true,
    onDone: ({ issued }) => setSecret(issued?.secret),
  });

  if (secret)
    return (
      <SecretDialog
        title={t('created')}
        warning={t('shownOnce')}
        label={t('secret')}
        secret={secret}
        onClose={onClose}
      />
    );
  return (
    <FormDialog title={t('create')} submitLabel={t('create')} form={form} onClose={onClose}>
      <TextInput name="name" label={t('name')} hint={t('nameHint')} required />
      <ChoiceInput
        name="scopes"
        label={t('scopes')}
        options={KEY_SCOPES.map((value) => ({ value, label: t(`scope.${value}`) }))}
        required
      />
      <PickerInput
        name="institutionId"
        label={t('institution')}
        hint={t('institutionHint')}
        source={institutionPicker}
      />
      <CheckInput name="isForOwnStudents" label={t('ownStudents')} hint={t('ownStudentsHint')} />
      <DateInput name="expiryDate" label={t('expiryDate')} />
    </FormDialog>
  );
}
