import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from './Notice.tsx';

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice title={t('notFound.title')} text={t('notFound.text')}>
      <Button variant="contained" href="/">
        {t('pages.home')}
      </Button>
    </Notice>
  );
}

export function NotAllowed(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice title={t('notAllowed.title')} text={t('notAllowed.text')}>
      <Button variant="contained" href="/dashboard">
        {t('pages.dashboard')}
      </Button>
    </Notice>
  );
}
