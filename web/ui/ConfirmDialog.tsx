import {
  Button,
  type ButtonProps,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogHeading } from './DialogHeading.tsx';

interface ConfirmDialogProps extends Pick<ButtonProps, 'color'> {
  open: boolean;
  label: string;
  warning: string;
  onClose: () => void;
  onConfirm: () => void;
}

export function ConfirmDialog({
  open,
  label,
  warning,
  color,
  onClose,
  onConfirm,
}: ConfirmDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog open={open} maxWidth="xs" onClose={onClose}>
      <DialogHeading title={label} />
      <DialogContent>
        <DialogContentText>{warning}</DialogContentText>
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button variant="contained" color={color} onClick={onConfirm}>
          {label}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
