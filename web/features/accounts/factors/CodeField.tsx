import { type ReactNode, useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { TextInput } from '#web/ui/form/TextInput.tsx';

/** It takes the focus, because it appears when it is the one thing to fill in. */
export function CodeField({ hint }: { hint?: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const { setFocus } = useFormContext();
  useEffect(() => setFocus('code'), [setFocus]);
  return (
    <TextInput
      name="code"
      label={t('code')}
      hint={hint ?? t('codeHint')}
      autoComplete="one-time-code"
      required
    />
  );
}
