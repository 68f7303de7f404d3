import { Alert, AlertTitle, Card, Checkbox, FormControlLabel, Stack } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '#domain/platform/errors.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { RowCheckbox } from './RowCheckbox.tsx';
import { type RowResult, type RowSelection, type SelectableItem, Selection } from './selection.tsx';

type ReportRow = RowResult & { label?: string };

function Report({ rows, onClose }: { rows: ReportRow[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const alert = useRef<HTMLDivElement>(null);
  // The buttons follow the reader down the list, so the report may be far above them.
  useEffect(() => {
    if (rows.length > 0) alert.current?.focus();
  }, [rows]);
  const done = rows.filter(({ error }) => !error).length;
  return (
    <Alert
      ref={alert}
      tabIndex={-1}
      severity={done === rows.length ? 'success' : 'warning'}
      onClose={onClose}
      closeText={t('close')}
    >
      <AlertTitle>{t('bulk.summary', { done, total: rows.length })}</AlertTitle>
      {rows.map(({ itemId, label, error }) => (
        <div key={itemId}>
          <b>{label}:</b> {error ? translateProblem(error as Problem) : t('bulk.done')}
        </div>
      ))}
    </Alert>
  );
}

interface BulkListProps {
  /** The rows on this page. Only they can be selected, so nothing unseen is changed. */
  items: readonly SelectableItem[];
  /** `BulkButton`s, shown while something is selected. */
  actions: ReactNode;
  /** The list, whose `Row`s have a `selectId`. Include `Results`, so that the report outlives the last row. */
  children: ReactNode;
}

/** Lets rows be selected and decided together, and reports what became of each. */
export function BulkList({ items, actions, children }: BulkListProps): ReactNode {
  const { t } = useTranslation();
  const [ids, setIds] = useState<readonly string[]>([]);
  const [report, setReport] = useState<ReportRow[] | null>(null);
  const selected = items.filter(({ id }) => ids.includes(id));
  const isAll = selected.length === items.length;
  const selection: RowSelection = {
    Checkbox: RowCheckbox,
    selected,
    toggle: (id) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]),
    report(results, sent) {
      setReport(results.map((result, index) => ({ ...result, label: sent[index]?.label })));
      setIds(results.filter(({ error }) => error).map(({ itemId }) => itemId));
    },
  };

  return (
    <Selection value={selection}>
      {report && <Report rows={report} onClose={() => setReport(null)} />}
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
            {selected.length > 0 && actions}
          </Stack>
        </Card>
      )}
      {children}
    </Selection>
  );
}
