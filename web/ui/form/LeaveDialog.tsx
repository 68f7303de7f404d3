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

export function LeaveDialog({
  onLeave,
  onStay,
}: Record<'onLeave' | 'onStay', () => void>): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog open maxWidth="xs" onClose={onStay}>
      <DialogTitle>{t('unsaved.title')}</DialogTitle>
      <DialogContent>
        <DialogContentText>{t('unsaved.text')}</DialogContentText>
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button color="error" onClick={onLeave}>
          {t('unsaved.leave')}
        </Button>
        <Button variant="contained" onClick={onStay}>
          {t('unsaved.stay')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
