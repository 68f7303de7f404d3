import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ForgotFormMutation } from '#web/__generated__/ForgotFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation ForgotFormMutation($input: AccountRequestPasswordResetInput!) {
    accountRequestPasswordReset(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ForgotForm({ onMailed }: { onMailed: () => void }): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ForgotFormMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).emailInput,
    values: { email: '' },
    isFleeting: true,
    changesNothing: true,
    success: t('forgot.sent'),
    onDone: onMailed,
  });
  return (
    <Form
      form={form}
      actions={
        <SubmitButton fullWidth size="large">
          {t('forgot.submit')}
        </SubmitButton>
      }
    >
      <TextInput name="email" label={t('email')} type="email" autoComplete="email" required />
    </Form>
  );
}
