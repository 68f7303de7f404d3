import TuneIcon from '@mui/icons-material/Tune';
import { Box, Button, Chip, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { onDemand } from '../onDemand.tsx';
import { Actions } from '../Page.tsx';
import { type Filter, useActiveFilters } from './filter.ts';
import { Filters } from './Filters.tsx';

const FilterPanel = onDemand(async () => ({
  default: (await import('./FilterPanel.tsx')).FilterPanel,
}));

export interface FilterBarProps {
  filters: readonly Filter[];
  /** How many items match, for the button that closes the panel. */
  totalCount: number;
  /** A `SortFilter`. On a phone it is in the panel. */
  sort?: ReactNode;
  /** The search box, which is always in view. */
  children?: ReactNode;
}

/** A list's filters: in a panel, whose code can wait, and as removable chips once they are set. */
export function CompactFilterBar({
  filters,
  totalCount,
  sort,
  children,
}: FilterBarProps): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const [isOpen, setIsOpen] = useState(false);
  const active = useActiveFilters(filters);
  const clearAll = active.length > 0 && (
    <Button
      size="small"
      onClick={() => setSearch(Object.fromEntries(filters.map(({ name }) => [name, null])))}
    >
      {t('list.clearFilters')}
    </Button>
  );

  return (
    <Stack spacing={1.5}>
      <Filters>
        {children}
        <Box sx={{ display: { xs: 'none', sm: 'contents' } }}>{sort}</Box>
        <Button
          variant="outlined"
          startIcon={<TuneIcon />}
          aria-haspopup="dialog"
          onClick={() => setIsOpen(true)}
        >
          {t('list.filters')}
          {active.length > 0 && ` (${active.length})`}
        </Button>
      </Filters>
      {active.length > 0 && (
        <Actions>
          {active.map(({ key, label, removal }) => (
            <Chip
              key={key}
              label={label}
              aria-label={t('list.removeFilter', { name: label })}
              onClick={() => setSearch(removal)}
              onDelete={() => setSearch(removal)}
              sx={{ minHeight: { xs: 44, sm: 0 } }}
            />
          ))}
          {clearAll}
        </Actions>
      )}
      <FilterPanel
        open={isOpen}
        filters={filters}
        totalCount={totalCount}
        sort={sort}
        clearAll={clearAll}
        onClose={() => setIsOpen(false)}
      />
    </Stack>
  );
}
