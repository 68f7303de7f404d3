import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { useListing } from './useListing.ts';

/** For someone who has yet to choose. Either answer ends the asking. */
export function ListingPrompt(): ReactNode {
  const { t } = useTranslation('people');
  const [choose, isChoosing] = useListing();
  return (
    <Panel title={t('listing.question')}>
      <Typography color="textSecondary">{t('listing.meaning')}</Typography>
      <Actions>
        <Button variant="outlined" disabled={isChoosing} onClick={() => choose({ isListed: true })}>
          {t('listing.yes')}
        </Button>
        <Button disabled={isChoosing} onClick={() => choose({ isListed: false })}>
          {t('listing.no')}
        </Button>
      </Actions>
    </Panel>
  );
}
