import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      component="ul"
      sx={{
        display: 'grid',
        gap: 3,
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(260px, 100%), 1fr))',
        m: 0,
        p: 0,
        listStyle: 'none',
      }}
    >
      {children}
    </Box>
  );
}
