import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { dismissToast, showMessage, useNotices } from '#web/platform/commands/notices.ts';

/** Stands in for a toaster whose code cannot be fetched, so that no page is lost over a toast. */
function ToastsAsMessages(): ReactNode {
  const [toast] = useNotices().toasts;
  useEffect(() => {
    if (!toast) return;
    showMessage(toast.content);
    dismissToast(toast.id);
  }, [toast]);
  return null;
}

const Toaster = lazy(() =>
  import('#web/ui/Toaster.tsx').then(
    (module) => ({ default: module.Toaster }),
    () => ({ default: ToastsAsMessages }),
  ),
);

const MESSAGE = {
  position: 'fixed',
  inset: '16px 16px auto',
  zIndex: 'snackbar',
  width: 'fit-content',
  mx: 'auto',
  px: 2.5,
  py: 1.25,
  borderRadius: 1,
  boxShadow: 6,
  bgcolor: 'text.primary',
  color: 'background.paper',
  typography: 'body2',
  pointerEvents: 'none',
};

/** The global message, and the toasts, whose code is fetched when there is first one to show. */
export function Notices(): ReactNode {
  const { toasts, message } = useNotices();
  return (
    <>
      {/* Screen readers announce changes only in a live region that was already there. */}
      <div aria-live="polite">{message && <Box sx={MESSAGE}>{message}</Box>}</div>
      {/* A toaster that outlived a toast closed by hand would stay paused for all later ones. */}
      <Suspense>{toasts.length > 0 && <Toaster />}</Suspense>
    </>
  );
}
