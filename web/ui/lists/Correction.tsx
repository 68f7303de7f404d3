import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Says that a typo was forgiven. */
export function Correction({
  typed,
  corrected,
}: {
  typed?: string;
  corrected?: string | null;
}): ReactNode {
  const { t } = useTranslation();
  return (
    corrected && <Typography role="status">{t('list.corrected', { typed, corrected })}</Typography>
  );
}
