import { TableCell, TableSortLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { directionOf, oppositeOf } from '../lists/sorting.ts';
import type { TableSearch } from './column.ts';

interface HeadCellProps {
  label: string;
  sortField?: string;
  search: TableSearch;
}

export function HeadCell({ label, sortField, search }: HeadCellProps): ReactNode {
  const setSearch = useSetSearch();
  if (!sortField) return <TableCell>{label}</TableCell>;
  const isActive = sortField === search.sortField;
  const direction = directionOf(isActive ? search : { sortField });
  const arrow = direction === 'Ascending' ? 'asc' : 'desc';
  return (
    <TableCell data-sorts sortDirection={isActive && arrow}>
      <TableSortLabel
        active={isActive}
        direction={arrow}
        onClick={() =>
          setSearch({ sortField, sortDirection: isActive ? oppositeOf(direction) : null })
        }
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}
