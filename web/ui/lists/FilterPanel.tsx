import { Box, Button, Drawer, Stack, Typography, useMediaQuery } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Filter } from './filter.ts';
import { FilterControl } from './FilterControl.tsx';

interface FilterPanelProps {
  open: boolean;
  filters: readonly Filter[];
  totalCount: number;
  sort?: ReactNode;
  clearAll: ReactNode;
  onClose: () => void;
}

/** Every filter of a list, at the side, or in a bottom sheet on a phone. */
export function FilterPanel({
  open,
  filters,
  totalCount,
  sort,
  clearAll,
  onClose,
}: FilterPanelProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  return (
    <Drawer
      anchor={isWide ? 'right' : 'bottom'}
      open={open}
      onClose={onClose}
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
        <Box sx={{ display: { sm: 'none' }, '&:empty': { display: 'none' } }}>{sort}</Box>
        {filters.map((filter) => (
          <FilterControl key={filter.name} filter={filter} />
        ))}
      </Box>
      <Button variant="contained" size="large" sx={{ m: 2.5, mt: 1 }} onClick={onClose}>
        {t('list.showResults', { count: totalCount })}
      </Button>
    </Drawer>
  );
}
