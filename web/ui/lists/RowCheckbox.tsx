import { Checkbox } from '@mui/material';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Selection } from './selection.tsx';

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
