import { useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { CompactFilterBar, type FilterBarProps } from './CompactFilterBar.tsx';
import { FilterControl } from './FilterControl.tsx';

/** A list's filters, with the prominent ones also in view where there is room. */
export function FilterBar({ children, ...bar }: FilterBarProps): ReactNode {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const inView = bar.filters.filter(({ isProminent }) => isWide && isProminent);
  return (
    <CompactFilterBar {...bar}>
      {children}
      {inView.map((filter) => (
        <FilterControl key={filter.name} filter={filter} />
      ))}
    </CompactFilterBar>
  );
}
