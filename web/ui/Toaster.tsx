import CloseIcon from '@mui/icons-material/Close';
import { Box, IconButton, Paper, Typography } from '@mui/material';
import * as Toast from '@radix-ui/react-toast';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { dismissToast, useNotices } from '#web/platform/commands/notices.ts';

/** Radix's defaults are the ones we want: 5 seconds, a swipe of 50 px to the right, and F8. */
export function Toaster(): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useNotices();
  // Whoever closes the last toast goes on from where they were.
  const cameFrom = useRef<HTMLElement>(null);
  useEffect(
    () => () => {
      if (document.activeElement === document.body)
        cameFrom.current?.focus({ preventScroll: true });
    },
    [],
  );
  return (
    <Toast.Provider label={t('toast.label')}>
      {toasts.map(({ id, kind, content }) => (
        <Toast.Root key={id} asChild onOpenChange={() => dismissToast(id)}>
          <Paper
            component="li"
            elevation={6}
            sx={{
              display: 'flex',
              alignItems: 'start',
              p: 2,
              border: 2,
              borderColor: `${kind}.main`,
              translate: 'var(--radix-toast-swipe-move-x, 0)',
            }}
          >
            <Box sx={{ flex: 1 }}>
              <Toast.Title asChild>
                <Typography sx={{ fontWeight: 700 }}>{t(`toast.${kind}`)}</Typography>
              </Toast.Title>
              <Toast.Description asChild>
                <Typography variant="body2">{content}</Typography>
              </Toast.Description>
            </Box>
            <Toast.Close asChild>
              <IconButton size="small" aria-label={t('close')}>
                <CloseIcon fontSize="small" />
              </IconButton>
            </Toast.Close>
          </Paper>
        </Toast.Root>
      ))}
      <Toast.Viewport asChild label={t('toast.region')}>
        <Box
          component="ol"
          onFocus={({ currentTarget, relatedTarget }) => {
            if (
              relatedTarget instanceof HTMLElement &&
              !currentTarget.parentElement?.contains(relatedTarget)
            )
              cameFrom.current = relatedTarget;
          }}
          sx={{
            position: 'fixed',
            left: 16,
            bottom: 16,
            zIndex: 'snackbar',
            display: 'grid',
            gap: 1,
            width: 'min(380px, 100vw - 32px)',
            m: 0,
            p: 0,
            outline: 0,
          }}
        />
      </Toast.Viewport>
    </Toast.Provider>
  );
}
