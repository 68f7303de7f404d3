import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

export function Filters({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack component="search" direction="row" sx={{ flexWrap: 'wrap', gap: '16px 12px' }}>
      {children}
    </Stack>
  );
}
