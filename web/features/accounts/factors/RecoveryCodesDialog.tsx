import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReloadThen } from '#web/platform/commands/useReloadThen.ts';
import { DialogHeading } from '#web/ui/DialogHeading.tsx';

const LIST = {
  mt: 2,
  mb: 0,
  p: 0,
  listStyle: 'none',
  fontFamily: 'monospace',
  fontSize: { xs: 13, sm: 16 },
  lineHeight: 1.9,
};

/** Only its button closes it, because the codes cannot be shown again. */
export function RecoveryCodesDialog({
  codes,
  onClose,
}: {
  codes: readonly string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('security');
  const [close, isClosing] = useReloadThen(onClose);
  const file = `data:text/plain,${encodeURIComponent(`${location.origin}\n\n${codes.join('\n')}\n`)}`;
  return (
    <Dialog open maxWidth="xs">
      <DialogHeading title={t('recovery.title')} />
      <DialogContent>
        <DialogContentText>{t('recovery.keep')}</DialogContentText>
        <Box component="ul" sx={LIST}>
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Box>
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button component="a" href={file} download="recovery-codes.txt">
          {t('recovery.download')}
        </Button>
        <Button variant="contained" loading={isClosing} onClick={close}>
          {t('recovery.done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
