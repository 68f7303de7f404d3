import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { administrationEndpoints as endpoints } from '#domain/accounts/administration.ts';
import type { AccountDialogsAddressMutation } from '#web/__generated__/AccountDialogsAddressMutation.graphql.ts';
import type { AccountDialogsInstitutionMutation } from '#web/__generated__/AccountDialogsInstitutionMutation.graphql.ts';
import type { AccountDialogsPasswordMutation } from '#web/__generated__/AccountDialogsPasswordMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';

const passwordMutation = graphql`
  mutation AccountDialogsPasswordMutation($input: UserSetTemporaryPasswordInput!) {
    userSetTemporaryPassword(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const addressMutation = graphql`
  mutation AccountDialogsAddressMutation($input: UserChangeEmailInput!) {
    userChangeEmail(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const institutionMutation = graphql`
  mutation AccountDialogsInstitutionMutation($input: UserSetInstitutionInput!) {
    userSetInstitution(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface DialogProps {
  id: string;
  onClose: () => void;
}

export function TemporaryPasswordDialog({ id, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['users', 'accounts', 'common']);
  const form = useCommandForm<AccountDialogsPasswordMutation>({
    mutation: passwordMutation,
    schema: endpoints.setTemporaryPassword.input,
    values: { password: '' },
    fixed: { id },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('admin.password')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <TextInput
        name="password"
        label={t('accounts:password')}
        hint={t('admin.passwordHint')}
        autoComplete="off"
        required
      />
    </FormDialog>
  );
}

export function ReplaceAddressDialog({ id, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['users', 'accounts', 'common']);
  const form = useCommandForm<AccountDialogsAddressMutation>({
    mutation: addressMutation,
    schema: endpoints.changeEmail.input,
    values: { email: '' },
    fixed: { id },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('accounts:address.change')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <TextInput
        name="email"
        label={t('accounts:address.new')}
        hint={t('admin.addressHint')}
        type="email"
        autoComplete="off"
        required
      />
    </FormDialog>
  );
}

export function InstitutionDialog({
  id,
  current,
  onClose,
}: DialogProps & { current: string | null }): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const form = useCommandForm<AccountDialogsInstitutionMutation>({
    mutation: institutionMutation,
    schema: endpoints.setInstitution.input,
    values: { institutionId: current },
    fixed: { id },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('admin.institution')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <PickerInput name="institutionId" label={t('institution')} source={institutionPicker} />
    </FormDialog>
  );
}
