import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ClaimAddressMutation } from '#web/__generated__/ClaimAddressMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const mutation = graphql`
  mutation ClaimAddressMutation($input: IdentityClaimAddressInput!) {
    identityClaimAddress(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ClaimAddress({ token }: { token: string }): ReactNode {
  const { t } = useTranslation(['federation', 'accounts']);
  const [isSent, setIsSent] = useState(false);
  const form = useCommandForm<ClaimAddressMutation>({
    mutation,
    schema: async () => (await import('#domain/federation/inputs.ts')).claimAddressInput,
    values: { email: '' },
    fixed: { token },
    isFleeting: true,
    changesNothing: true,
    onDone: () => setIsSent(true),
  });
  return (
    <Page title={t('claim.title')} intro={t('claim.intro')} width="sm">
      <Panel>
        {isSent ? (
          <Alert severity="success">
            {t('claim.sent', { email: String(form.fields.getValues('email')) })}
          </Alert>
        ) : (
          <Form
            form={form}
            actions={
              <SubmitButton fullWidth size="large">
                {t('accounts:forgot.submit')}
              </SubmitButton>
            }
          >
            <TextInput
              name="email"
              label={t('accounts:email')}
              type="email"
              autoComplete="email"
              required
            />
          </Form>
        )}
      </Panel>
      <Actions>
        <Button href="/login">{t('claim.again')}</Button>
      </Actions>
    </Page>
  );
}
