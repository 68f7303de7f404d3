import { Checkbox } from '@mui/material';
import { createContext, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';

export interface SelectableItem {
  id: string;
  version: number;
  /** Names the row in the report of a bulk command. */
  label: string;
}

export interface RowResult {
  readonly itemId: string;
  readonly error?: { readonly code: string; readonly params: unknown } | null;
}

export interface RowSelection {
  selected: readonly SelectableItem[];
  toggle: (id: string) => void;
  report: (results: readonly RowResult[], sent: readonly SelectableItem[]) => void;
}

export const Selection = createContext<RowSelection | null>(null);

export function RowCheckbox({ id, label }: { id: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const selection = use(Selection);
  return (
    selection && (
      <Checkbox
        checked={selection.selected.some((item) => item.id === id)}
        onChange={() => selection.toggle(id)}
        slotProps={{ input: { 'aria-label': t('bulk.select', { name: label }) } }}
        sx={{ m: -1 }}
      />
    )
  );
}
