import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { emailChangeInput } from '#domain/accounts/inputs.ts';
import type { ChangeAddressDialogMutation } from '#web/__generated__/ChangeAddressDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { ActualPasswordField } from './ActualPasswordField.tsx';

const mutation = graphql`
  mutation ChangeAddressDialogMutation($input: AccountRequestEmailChangeInput!) {
    accountRequestEmailChange(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ChangeAddressDialog({
  hasPassword,
  onClose,
}: {
  hasPassword: boolean;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ChangeAddressDialogMutation>({
    mutation,
    schema: emailChangeInput,
    values: { email: '', actualPassword: '' },
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('address.change')}
      submitLabel={t('forgot.submit')}
      form={form}
      onClose={onClose}
    >
      <TextInput
        name="email"
        label={t('address.new')}
        hint={t('address.hint')}
        type="email"
        autoComplete="email"
        required
      />
      {hasPassword && <ActualPasswordField />}
    </FormDialog>
  );
}
