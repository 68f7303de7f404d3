import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { CommonPasswordWarning } from './CommonPasswordWarning.tsx';

export const NEW_PASSWORD_VALUES = { newPassword: '', confirmation: '' };

export function NewPasswordFields(): ReactNode {
  const { t } = useTranslation('accounts');
  const shared = { type: 'password', autoComplete: 'new-password', required: true } as const;
  return (
    <>
      <TextInput {...shared} name="newPassword" label={t('newPassword')} hint={t('passwordHint')} />
      <CommonPasswordWarning name="newPassword" />
      <TextInput {...shared} name="confirmation" label={t('confirmation')} />
    </>
  );
}
