import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ConfirmAccountPageMutation } from '#web/__generated__/ConfirmAccountPageMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { loginAfterMail } from './destination.ts';
import { ResendForm } from './ResendForm.tsx';
import type { confirmSearch } from './search.ts';

const mutation = graphql`
  mutation ConfirmAccountPageMutation($input: AccountConfirmEmailInput!) {
    accountConfirmEmail(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Opening the link changes nothing until the button is pressed, because mail scanners open links. */
export function ConfirmAccountPage({
  search: { email, token },
}: {
  search: SearchOf<typeof confirmSearch>;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ConfirmAccountPageMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).confirmEmailInput,
    values: {},
    fixed: { token },
    success: t('confirm.done'),
    goTo: () => loginAfterMail(),
  });

  if (!token) {
    return (
      <Page title={t('confirm.title')} intro={t('resend.intro')} width="sm">
        <Panel>
          <ResendForm email={email} />
        </Panel>
      </Page>
    );
  }
  return (
    <Page title={t('confirm.title')} intro={t('confirm.intro')} width="sm">
      <Panel title={email}>
        <Form
          form={form}
          actions={
            <SubmitButton fullWidth size="large">
              {t('confirm.submit')}
            </SubmitButton>
          }
        />
      </Panel>
      <Actions>
        <Button href={`?${new URLSearchParams({ email: email ?? '' }).toString()}`}>
          {t('resend.link')}
        </Button>
        <Button href="/login">{t('signIn.link')}</Button>
      </Actions>
    </Page>
  );
}
