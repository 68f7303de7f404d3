import {
  Button,
  Card,
  Checkbox,
  FormControlLabel,
  LinearProgress,
  Stack,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';
import { BulkReport } from './BulkReport.tsx';
import { RowCheckbox } from './RowCheckbox.tsx';
import { type SelectableItem, Selection } from './selection.tsx';
import { type Matching, useBulkSelection } from './useBulkSelection.ts';

interface BulkListProps {
  /** The rows on this page. */
  items: readonly SelectableItem[];
  /** Without it, only this page can be selected. */
  matching?: Matching;
  /** `BulkButton`s, shown while something is selected. */
  actions: ReactNode;
  /** The list, whose `Row`s have a `selectId`. Include `Results`, so that the report outlives the last row. */
  children: ReactNode;
}

/** Lets rows be selected and decided together, and reports what became of each. */
export function BulkList({ items, matching, actions, children }: BulkListProps): ReactNode {
  const { t } = useTranslation();
  const { setIds, selectMatching, progress, report, closeReport, ...selection } = useBulkSelection(
    items,
    matching,
  );
  const { selected } = selection;
  const isAll = items.every(({ id }) => selected.some((item) => item.id === id));
  const totalCount = matching?.totalCount ?? 0;
  const hasMore = isAll && selected.length < totalCount && progress === null;

  return (
    <Selection value={{ ...selection, Checkbox: RowCheckbox }}>
      {report && <BulkReport rows={report} onClose={closeReport} />}
      {items.length > 0 && (
        <Card
          role="group"
          aria-label={t('bulk.bar')}
          sx={[
            { px: { xs: 2, sm: 2.5 }, py: 0.5 },
            selected.length > 0 && { position: 'sticky', top: 8, zIndex: 2, boxShadow: 4 },
          ]}
        >
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
            <FormControlLabel
              sx={{ mr: 'auto' }}
              label={
                selected.length > 0
                  ? t('bulk.selected', { count: selected.length })
                  : t('bulk.selectAll')
              }
              control={
                <Checkbox
                  checked={isAll}
                  indeterminate={selected.length > 0 && !isAll}
                  onChange={() => setIds(isAll ? [] : items.map(({ id }) => id))}
                />
              }
            />
            {hasMore && totalCount <= LIMITS.selection && (
              <Button size="small" onClick={() => void selectMatching()}>
                {t('bulk.selectMatching', { total: totalCount })}
              </Button>
            )}
            {hasMore && totalCount > LIMITS.selection && (
              <Typography variant="body2" color="textSecondary">
                {t('bulk.tooMany', { most: LIMITS.selection })}
              </Typography>
            )}
            {selected.length > 0 && progress === null && actions}
          </Stack>
          {progress !== null && (
            <LinearProgress
              aria-label={t('bulk.progress')}
              variant={progress > 0 ? 'determinate' : 'indeterminate'}
              value={progress * 100}
            />
          )}
        </Card>
      )}
      {children}
    </Selection>
  );
}
