import TuneIcon from '@mui/icons-material/Tune';
import { Box, Button, Chip, Drawer, Stack, Typography, useMediaQuery } from '@mui/material';
import { lazy, type ReactNode, Suspense, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Actions } from '../Page.tsx';
import { activeFilters, type Filter } from './filter.ts';
import { ChoiceFilter, Filters, FlagFilter } from './Filters.tsx';
import { TextFilter } from './TextFilter.tsx';

const DateFilter = lazy(async () => ({ default: (await import('./DateFilter.tsx')).DateFilter }));

function Control({
  filter: { name, label, value, options, isDate, fallback },
}: {
  filter: Filter;
}): ReactNode {
  if (typeof value === 'boolean') return <FlagFilter name={name} label={label} value={value} />;
  if (isDate) {
    return (
      <Suspense fallback={<Box sx={{ height: 40 }} />}>
        <DateFilter name={name} label={label} value={value?.toString()} />
      </Suspense>
    );
  }
  if (!options) return <TextFilter name={name} label={label} value={value?.toString()} />;
  return (
    <ChoiceFilter
      name={name}
      label={label}
      options={options}
      value={value}
      isOptional={typeof value !== 'object' && fallback === undefined}
    />
  );
}

interface FilterBarProps {
  filters: readonly Filter[];
  /** How many items match, for the button that closes the panel. */
  totalCount: number;
  /** A `SortFilter`. */
  sort?: ReactNode;
  /** The search box, which is always in view. */
  children?: ReactNode;
}

/** A list's filters: in a panel (a bottom sheet on a phone), and as removable chips once they are set. */
export function FilterBar({ filters, totalCount, sort, children }: FilterBarProps): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const titleId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const active = activeFilters(filters);
  const controls = (shown: readonly Filter[]): ReactNode =>
    shown.map((filter) => <Control key={filter.name} filter={filter} />);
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
        {isWide && controls(filters.filter(({ isProminent }) => isProminent))}
        {sort}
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
            />
          ))}
          {clearAll}
        </Actions>
      )}
      <Drawer
        anchor={isWide ? 'right' : 'bottom'}
        open={isOpen}
        onClose={() => setIsOpen(false)}
        slotProps={{
          paper: {
            role: 'dialog',
            'aria-labelledby': titleId,
            sx: isWide ? { width: 400 } : { maxHeight: '88dvh', borderRadius: '16px 16px 0 0' },
          },
        }}
      >
        <Stack
          direction="row"
          sx={{ px: 2.5, pt: 2.5, pb: 1, justifyContent: 'space-between', alignItems: 'center' }}
        >
          <Typography id={titleId} variant="h3" component="h2">
            {t('list.filters')}
          </Typography>
          {clearAll}
        </Stack>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 1fr)',
            gap: 2,
            px: 2.5,
            py: 1.5,
            overflowY: 'auto',
          }}
        >
          {controls(filters)}
        </Box>
        <Button
          variant="contained"
          size="large"
          sx={{ m: 2.5, mt: 1 }}
          onClick={() => setIsOpen(false)}
        >
          {t('list.showResults', { count: totalCount })}
        </Button>
      </Drawer>
    </Stack>
  );
}
