import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ResendFormMutation } from '#web/__generated__/ResendFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation ResendFormMutation($input: AccountResendVerificationEmailInput!) {
    accountResendVerificationEmail(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ResendForm({
  email = '',
  onMailed,
}: {
  email?: string;
  onMailed?: () => void;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ResendFormMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).emailInput,
    values: { email },
    isFleeting: true,
    changesNothing: true,
    success: t('resend.sent'),
    onDone: onMailed,
  });
  return (
    <Form
      form={form}
      actions={
        <SubmitButton fullWidth size="large">
          {t('resend.submit')}
        </SubmitButton>
      }
    >
      <TextInput name="email" label={t('email')} type="email" autoComplete="email" required />
    </Form>
  );
}
