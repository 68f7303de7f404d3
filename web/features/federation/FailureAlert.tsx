import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { failure as parseFailure } from './intent.ts';

export function FailureAlert({ failure }: { failure: ReturnType<typeof parseFailure> }): ReactNode {
  const { t } = useTranslation('federation');
  return failure && <Alert severity="error">{t(`failure.${failure}`)}</Alert>;
}
