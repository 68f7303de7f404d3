import {
  Button,
  type ButtonProps,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface ConfirmButtonProps extends Pick<ButtonProps, 'color' | 'variant' | 'loading' | 'size'> {
  label: string;
  /** What will happen, said before it does. */
  warning: string;
  onConfirm: () => void;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmButton({
  label,
  warning,
  onConfirm,
  ...look
}: ConfirmButtonProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const confirm = (): void => {
    setIsOpen(false);
    onConfirm();
  };
  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      <Dialog open={isOpen} maxWidth="xs" onClose={() => setIsOpen(false)}>
        <DialogTitle>{label}</DialogTitle>
        <DialogContent>
          <DialogContentText>{warning}</DialogContentText>
        </DialogContent>
        <DialogActions sx={{ p: 2 }}>
          <Button onClick={() => setIsOpen(false)}>{t('cancel')}</Button>
          <Button variant="contained" color={look.color} onClick={confirm}>
            {label}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
