import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReloadThen } from '#web/platform/commands/useReloadThen.ts';
import { CopyField } from './CopyField.tsx';

interface SecretDialogProps {
  title: string;
  warning: string;
  label: string;
  secret: string;
  onClose: () => void;
}

/** Only its button closes it, because the secret is shown once. */
export function SecretDialog({
  title,
  warning,
  label,
  secret,
  onClose,
}: SecretDialogProps): ReactNode {
  const { t } = useTranslation();
  const [close, isClosing] = useReloadThen(onClose);
  return (
    <Dialog open>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <Alert severity="warning">{warning}</Alert>
        <CopyField label={label} value={secret} />
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button variant="contained" loading={isClosing} onClick={close}>
          {t('close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
