import { Box, keyframes } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const sweep = keyframes({ from: { translate: '-40vw' }, to: { translate: '100vw' } });

/** Not MUI's LinearProgress, whose other variants every page would have to load. */
export function PendingBar(): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      role="progressbar"
      aria-label={t('loading')}
      sx={{
        position: 'fixed',
        inset: '0 0 auto',
        zIndex: 'tooltip',
        overflow: 'hidden',
        bgcolor: 'divider',
        '&::before': {
          content: '""',
          display: 'block',
          width: '40vw',
          height: 4,
          bgcolor: 'primary.main',
          '@media (prefers-reduced-motion: no-preference)': {
            animation: `${sweep} 1.4s ease-in-out infinite`,
          },
        },
      }}
    />
  );
}
