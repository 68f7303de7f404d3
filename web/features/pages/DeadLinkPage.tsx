import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/Notice.tsx';

export function DeadLinkPage(): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  return (
    <Notice title={t('deadLink.title')} text={t('deadLink.text')}>
      {history.length > 1 && (
        <Button variant="contained" onClick={() => history.back()}>
          {t('common:routeError.goBack')}
        </Button>
      )}
      <Button href="/">{t('common:pages.home')}</Button>
    </Notice>
  );
}
