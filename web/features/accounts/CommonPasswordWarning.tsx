import { Alert } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';

/** It warns, and never refuses. The list is fetched at the first key, and the password goes nowhere. */
export function CommonPasswordWarning({ name }: { name: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const password = String(useWatch({ name }) ?? '');
  const [list, setList] = useState<typeof import('./common-passwords.ts')>();
  const hasBegun = password !== '';
  useEffect(() => {
    if (hasBegun) import('./common-passwords.ts').then(setList, () => {});
  }, [hasBegun]);
  const isCommon = password.length >= LIMITS.password.min && list?.isCommonPassword(password);
  return isCommon && <Alert severity="warning">{t('commonPassword')}</Alert>;
}
