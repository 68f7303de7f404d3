import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { SignInFormMutation } from '#web/__generated__/SignInFormMutation.graphql.ts';
import type { SignInFormPasskeyMutation } from '#web/__generated__/SignInFormPasskeyMutation.graphql.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { beginSession, storedDeviceToken } from '#web/platform/session/device.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { CodeField } from './factors/CodeField.tsx';
import { PasskeyButton } from './factors/PasskeyButton.tsx';

const mutation = graphql`
  mutation SignInFormMutation($input: AccountLoginInput!) {
    accountLogin(input: $input) {
      session {
        token
        refreshToken
        deviceToken
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const passkeyMutation = graphql`
  mutation SignInFormPasskeyMutation($input: AccountLoginWithPasskeyInput!) {
    accountLoginWithPasskey(input: $input) {
      session {
        token
        refreshToken
        deviceToken
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SignInForm(): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<SignInFormMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).loginInput,
    values: { email: '', password: '', code: '' },
    fixed: { deviceToken: storedDeviceToken() },
    changesNothing: true,
    onDone: ({ session }) => beginSession(session),
  });
  const loginWithPasskey = useSend<SignInFormPasskeyMutation>(passkeyMutation, {
    changesNothing: true,
    onDone: ({ session }) => beginSession(session),
  });
  const { errors } = useFormState({ control: form.fields.control });
  const [needsCode, setNeedsCode] = useState(false);
  if (errors.code && !needsCode) setNeedsCode(true);
  return (
    <>
      <Form
        form={form}
        actions={
          <SubmitButton fullWidth size="large">
            {t('signIn.submit')}
          </SubmitButton>
        }
      >
        <TextInput name="email" label={t('email')} type="email" autoComplete="username" required />
        <TextInput
          name="password"
          label={t('password')}
          type="password"
          autoComplete="current-password"
          required
        />
        {needsCode && <CodeField />}
      </Form>
      <PasskeyButton label={t('signIn.withPasskey')} send={loginWithPasskey} />
    </>
  );
}
