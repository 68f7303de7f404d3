import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** Labelled values. Those without a value are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <Stack component="dl" spacing={1.5} sx={{ m: 0 }}>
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
    </Stack>
  );
}
