import { Alert } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { useSearchParams } from 'react-router';
import type { RegisterFormMutation } from '#web/__generated__/RegisterFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { invitationTokenIn } from '#web/platform/routing/link-search.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import { CommonPasswordWarning } from './CommonPasswordWarning.tsx';

const mutation = graphql`
  mutation RegisterFormMutation($input: AccountRegisterInput!) {
    accountRegister(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function RegisterForm({ onMailed }: { onMailed: () => void }): ReactNode {
  const { t } = useTranslation('accounts');
  const [isSent, setIsSent] = useState(false);
  const invitationToken = invitationTokenIn(useSearchParams()[0].get('redirect') ?? '');
  const form = useCommandForm<RegisterFormMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).registerInput,
    values: { name: '', surname: '', email: '', password: '', sendNotifications: true },
    fixed: { language: currentLanguage(), invitationToken },
    changesNothing: true,
    onDone() {
      onMailed();
      setIsSent(true);
    },
  });

  if (isSent)
    return (
      <Alert severity="success">
        {t('register.sent', { email: String(form.fields.getValues('email')) })}
      </Alert>
    );
  return (
    <Form
      form={form}
      actions={
        <SubmitButton fullWidth size="large">
          {t('register.submit')}
        </SubmitButton>
      }
    >
      <Columns>
        <TextInput name="name" label={t('name')} autoComplete="given-name" required />
        <TextInput
          name="surname"
          label={t('surname')}
          autoComplete="family-name"
          hint={t('surnameHint')}
        />
      </Columns>
      <TextInput
        name="email"
        label={t('email')}
        hint={t('register.emailHint')}
        type="email"
        autoComplete="email"
        required
      />
      <TextInput
        name="password"
        label={t('password')}
        hint={t('passwordHint')}
        type="password"
        autoComplete="new-password"
        required
      />
      <CommonPasswordWarning name="password" />
      <CheckInput name="sendNotifications" label={t('register.sendNotifications')} />
    </Form>
  );
}
