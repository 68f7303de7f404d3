import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { CompactFilterBar, type FilterBarProps } from './CompactFilterBar.tsx';
import { FilterControl } from './FilterControl.tsx';

/** A list's filters, with the prominent ones also in view where there is room. */
export function FilterBar({ children, ...bar }: FilterBarProps): ReactNode {
  return (
    <CompactFilterBar {...bar}>
      {children}
      <Box sx={{ display: { xs: 'none', md: 'contents' } }}>
        {bar.filters
          .filter(({ isProminent }) => isProminent)
          .map((filter) => (
            <FilterControl key={filter.name} filter={filter} />
          ))}
      </Box>
    </CompactFilterBar>
  );
}
