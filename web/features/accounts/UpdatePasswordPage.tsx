import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useNavigate } from 'react-router';
import type { UpdatePasswordPageMutation } from '#web/__generated__/UpdatePasswordPageMutation.graphql.ts';
import type { UpdatePasswordPageQuery } from '#web/__generated__/UpdatePasswordPageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { signOut } from '#web/platform/session/signOut.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { NEW_PASSWORD_VALUES, NewPasswordFields } from './NewPasswordFields.tsx';
import type { updatePasswordSearch } from './search.ts';

const query = graphql`
  query UpdatePasswordPageQuery @preloadable {
    viewer @required(action: THROW) {
      hasPassword
      requirePasswordChange
    }
  }
`;

const mutation = graphql`
  mutation UpdatePasswordPageMutation($input: AccountChangePasswordInput!) {
    accountChangePassword(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function UpdatePasswordPage({
  queryRef,
  search,
}: ScreenProps<UpdatePasswordPageQuery, typeof updatePasswordSearch>): ReactNode {
  const { t } = useTranslation(['accounts', 'common']);
  const { viewer } = usePreloadedQuery<UpdatePasswordPageQuery>(query, queryRef);
  const navigate = useNavigate();
  const form = useCommandForm<UpdatePasswordPageMutation>({
    mutation,
    schema: async () => (await import('./new-password.ts')).changePasswordForm,
    values: { actualPassword: '', ...NEW_PASSWORD_VALUES },
    unsent: ['confirmation'],
    success: t('update.done'),
    // Only after the reload, which tells the shell that the password is no longer temporary.
    onDone: () => void navigate(search.redirect || '/'),
  });
  return (
    <Page
      title={t('reset.title')}
      intro={t(viewer.requirePasswordChange ? 'update.forced' : 'update.intro')}
      width="sm"
    >
      <Panel>
        <Form
          form={form}
          actions={
            <SubmitButton fullWidth size="large">
              {t('savePassword')}
            </SubmitButton>
          }
        >
          {viewer.hasPassword && (
            <TextInput
              name="actualPassword"
              label={t('actualPassword')}
              type="password"
              autoComplete="current-password"
              required
            />
          )}
          <NewPasswordFields />
        </Form>
      </Panel>
      {viewer.requirePasswordChange && (
        <Actions>
          <Button onClick={signOut}>{t('common:signOut')}</Button>
        </Actions>
      )}
    </Page>
  );
}
