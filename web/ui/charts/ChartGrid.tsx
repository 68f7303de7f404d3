import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export function ChartGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(400px, 100%), 1fr))',
      }}
    >
      {children}
    </Box>
  );
}
