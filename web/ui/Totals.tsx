import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A few large figures in a row. */
export function Totals({
  totals,
}: {
  totals: readonly (readonly [label: string, value: ReactNode])[];
}): ReactNode {
  return (
    <Stack component="dl" direction="row" spacing={{ xs: 3, sm: 6 }} sx={{ m: 0 }}>
      {totals.map(([name, value]) => (
        <div key={name}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {name}
          </Typography>
          <Typography component="dd" variant="h2">
            {value}
          </Typography>
        </div>
      ))}
    </Stack>
  );
}
