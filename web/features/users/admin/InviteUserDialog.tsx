import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { SiteRole } from '#domain/access/roles.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { UI_LANGUAGES } from '#domain/platform/languages.ts';
import type { InviteUserDialogMutation } from '#web/__generated__/InviteUserDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns } from '#web/ui/Panel.tsx';

const mutation = graphql`
  mutation InviteUserDialogMutation($input: UserInviteInput!) {
    userInvite(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function InviteUserDialog({
  roles,
  onClose,
}: {
  roles: SiteRole[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['users', 'accounts']);
  const { options } = useLabels();
  const form = useCommandForm<InviteUserDialogMutation>({
    mutation,
    schema: administrationEndpoints.invite.input,
    values: { name: '', surname: '', email: '', language: currentLanguage(), roles: [] },
    success: t('invite.sent'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('invite.title')}
      submitLabel={t('invite.submit')}
      form={form}
      onClose={onClose}
    >
      <Columns>
        <TextInput name="name" label={t('accounts:name')} required />
        <TextInput name="surname" label={t('accounts:surname')} hint={t('accounts:surnameHint')} />
      </Columns>
      <TextInput name="email" label={t('accounts:email')} type="email" required />
      <ChoiceInput name="roles" label={t('roles.title')} options={options('siteRole', roles)} />
      <ChoiceInput
        name="language"
        label={t('invite.language')}
        options={options('uiLanguage', UI_LANGUAGES)}
        required
      />
    </FormDialog>
  );
}
