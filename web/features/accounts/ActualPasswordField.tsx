import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextInput } from '#web/ui/form/TextInput.tsx';

export function ActualPasswordField(): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <TextInput
      name="actualPassword"
      label={t('actualPassword')}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}
