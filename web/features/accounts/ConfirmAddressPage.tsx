import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ConfirmAddressPageMutation } from '#web/__generated__/ConfirmAddressPageMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const mutation = graphql`
  mutation ConfirmAddressPageMutation($input: AccountConfirmEmailChangeInput!) {
    accountConfirmEmailChange(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ConfirmAddressPage({
  search: { token = '-' },
}: {
  search: SearchOf<typeof linkSearch>;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const form = useCommandForm<ConfirmAddressPageMutation>({
    mutation,
    schema: async () => (await import('#domain/accounts/inputs.ts')).confirmEmailInput,
    values: {},
    fixed: { token },
    success: t('address.done'),
    goTo: () => '/profile?tab=account',
  });
  return (
    <Page title={t('address.confirmTitle')} intro={t('address.confirmIntro')} width="sm">
      <Panel>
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
        <Button href="/profile?tab=account">{t('reset.again')}</Button>
      </Actions>
    </Page>
  );
}
