import { Alert, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { useNavigate } from 'react-router';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { erasureInput } from '#domain/privacy/contract.ts';
import type { ErasureFormMutation } from '#web/__generated__/ErasureFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { storeTokens } from '#web/platform/session/tokens.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { BadgeChoice } from './BadgeChoice.tsx';

const mutation = graphql`
  mutation ErasureFormMutation($input: UserEraseInput!) {
    userErase(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export interface ErasureTarget {
  id: string;
  email: string;
  isOwn: boolean;
  onClose: () => void;
}

/** `hasPassword` is about the viewer, who confirms with their own even for another's account. */
export function ErasureForm({
  id,
  email,
  isOwn,
  hasPassword,
  onClose,
}: ErasureTarget & { hasPassword: boolean }): ReactNode {
  const { t } = useTranslation(['privacy', 'common']);
  const navigate = useNavigate();
  const form = useCommandForm<ErasureFormMutation>({
    mutation,
    schema: erasureInput,
    values: { keepBadges: null, email: '', actualPassword: '' },
    fixed: { id },
    success: t('erasure.done'),
    changesNothing: true,
    onDone() {
      // The sign-in went with the account, so nothing may be loaded with its token.
      if (isOwn) storeTokens(null);
      void navigate(isOwn ? '/' : '/dashboard/users', { replace: true });
    },
  });
  const actions = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      <SubmitButton color="error">{t('erasure.submit')}</SubmitButton>
    </>
  );
  return (
    <Form form={form} actions={actions}>
      <Alert severity="warning">{t(`erasure.${isOwn ? 'own' : 'other'}.warning`)}</Alert>
      {(['goes', 'stays'] as const).map((part) => (
        <div key={part}>
          <Typography component="h3" sx={{ fontWeight: 700 }}>
            {t(`erasure.${part}.title`)}
          </Typography>
          <Typography variant="body2">
            {t(`erasure.${part}.text`, { placeholder: t('common:erasedUser') })}
          </Typography>
        </div>
      ))}
      <BadgeChoice />
      <TextInput
        name="email"
        label={t('erasure.address')}
        hint={t('erasure.addressHint', { email })}
        type="email"
        autoComplete="off"
        required
      />
      {hasPassword ? (
        <TextInput
          name="actualPassword"
          label={t('erasure.password')}
          type="password"
          autoComplete="current-password"
          required
        />
      ) : (
        <Typography variant="body2">
          {t('erasure.freshSignIn', { minutes: LIFETIMES.freshSignIn / MINUTE })}
        </Typography>
      )}
    </Form>
  );
}
