import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyField } from '#web/ui/CopyField.tsx';

interface FeedDialogProps {
  intro: string;
  url?: string | null;
  onClose: () => void;
  /** More buttons. */
  children?: ReactNode;
}

export function FeedDialog({ intro, url, onClose, children }: FeedDialogProps): ReactNode {
  const { t } = useTranslation(['calendars', 'common']);
  return (
    <Dialog open onClose={onClose}>
      <DialogTitle>{t('follow')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <DialogContentText>{intro}</DialogContentText>
        {url && <CopyField label={t('address')} value={url} />}
      </DialogContent>
      <DialogActions sx={{ p: 2, flexWrap: 'wrap', rowGap: 1 }}>
        <Button onClick={onClose}>{t('common:close')}</Button>
        {children}
        {url && (
          <Button component="a" variant="contained" href={url.replace(/^https?:/, 'webcal:')}>
            {t('open')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
