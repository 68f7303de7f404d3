import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** Labelled values. Short ones stand two to a line, and those without a value are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <Box
      component="dl"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        gap: '12px 16px',
        m: 0,
        '& > div': { flex: 'auto', minWidth: 'calc(50% - 8px)' },
      }}
    >
      {facts
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 550, whiteSpace: 'pre-line' }}>
              {value}
            </Typography>
          </div>
        ))}
    </Box>
  );
}
