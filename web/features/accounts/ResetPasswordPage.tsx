import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ResetPasswordPageMutation } from '#web/__generated__/ResetPasswordPageMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { loginAfterMail } from './destination.ts';
import { NEW_PASSWORD_VALUES, NewPasswordFields } from './NewPasswordFields.tsx';

const mutation = graphql`
  mutation ResetPasswordPageMutation($input: AccountResetPasswordInput!) {
    accountResetPassword(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ResetPasswordPage({
  search: { token, redirect },
}: {
  search: SearchOf<typeof linkSearch>;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ResetPasswordPageMutation>({
    mutation,
    schema: async () => (await import('./new-password.ts')).resetPasswordForm,
    values: NEW_PASSWORD_VALUES,
    unsent: ['confirmation'],
    fixed: { token },
    success: t('reset.done'),
    goTo: () => loginAfterMail(redirect),
  });
  return (
    <Page title={t('reset.title')} intro={t('reset.intro')} width="sm">
      <Panel>
        <Form
          form={form}
          actions={
            <SubmitButton fullWidth size="large">
              {t('savePassword')}
            </SubmitButton>
          }
        >
          <NewPasswordFields />
        </Form>
      </Panel>
      <Actions>
        <Button href="/login?form=forgot">{t('reset.again')}</Button>
      </Actions>
    </Page>
  );
}
