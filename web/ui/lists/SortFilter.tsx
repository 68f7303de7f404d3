import ArrowDownwardIcon from '@mui/icons-material/ArrowDownward';
import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import { IconButton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SortDirection } from '#domain/platform/vocabulary.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import type { Option } from '../options.ts';
import { ChoiceFilter } from './ChoiceFilter.tsx';
import { directionOf, oppositeOf } from './sorting.ts';

interface SortFilterProps {
  options: readonly Option[];
  search: { sortField: string; sortDirection?: SortDirection };
}

/** What a list is sorted by, and which way. */
export function SortFilter({
  options,
  search: { sortField, sortDirection },
}: SortFilterProps): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const direction = directionOf({ sortField, sortDirection });
  const opposite = oppositeOf(direction);
  return (
    <Stack direction="row" spacing={0.5} sx={{ flex: '1 1 180px', minWidth: 0 }}>
      <ChoiceFilter name="sortField" label={t('list.sortBy')} options={options} value={sortField} />
      <IconButton
        aria-label={t(`list.sort${opposite}`)}
        onClick={() => setSearch({ sortDirection: opposite })}
      >
        {direction === 'Ascending' ? <ArrowUpwardIcon /> : <ArrowDownwardIcon />}
      </IconButton>
    </Stack>
  );
}
