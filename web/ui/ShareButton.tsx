import ShareIcon from '@mui/icons-material/IosShare';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from './copy-text.ts';

/** Hands the page to the device's own sharing where there is one, and otherwise copies its address. */
export function ShareButton({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  const share = (): void => {
    const url = location.origin + location.pathname;
    if (!('share' in navigator)) return void copyText(url);
    navigator
      .share({ title, url })
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : copyText(url)));
  };
  return (
    <Button startIcon={<ShareIcon />} onClick={share}>
      {t('share')}
    </Button>
  );
}
