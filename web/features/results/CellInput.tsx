import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { describeScale } from '#domain/results/marks.ts';
import { useField } from '#web/ui/form/useField.ts';
import type { Option } from '#web/ui/options.ts';
import { type Cells, type Sheet, VERDICTS } from './sheet.ts';

/** Those of a result's cells that the activity has a use for. */
export const columnsOf = ({ scale, available }: Sheet): (keyof Cells)[] => [
  'isPassed',
  ...(describeScale(scale) ? (['mark'] as const) : []),
  ...(available > 0 ? (['credits'] as const) : []),
];

interface CellInputProps {
  sheet: Sheet;
  column: keyof Cells;
  /** What the names of its row's fields begin with. */
  path?: string;
  /** Whose row it is. With it, the table's heading stands for the label. */
  owner?: string;
}

export function CellInput({ sheet, column, path = '', owner }: CellInputProps): ReactNode {
  const { t } = useTranslation('results');
  const form = useFormContext();
  const heading = t(`columns.${column}`);
  const label = owner ? `${heading}: ${owner}` : heading;
  const { value, setValue, shown, inputRef } = useField<string>({ name: path + column, label });
  const choices: Record<keyof Cells, Option[]> = {
    isPassed: VERDICTS.map((verdict) => ({ value: verdict, label: t(`verdict.${verdict}`) })),
    mark: sheet.scale.names.map((name) => ({ value: name, label: name })),
    credits: [],
  };
  const options = choices[column];

  function change(typed: string): void {
    setValue(typed);
    if (column !== 'isPassed') return;
    const credits = typed === 'Passed' ? String(sheet.available) : '';
    form.setValue(`${path}credits`, credits, { shouldDirty: true });
  }
  return (
    <TextField
      {...shown}
      {...(owner && { label: undefined, size: 'small', sx: { width: { xs: 124, md: 170 } } })}
      select={options.length > 0}
      inputRef={inputRef}
      autoComplete="off"
      value={value ?? ''}
      onChange={({ target }) => change(target.value)}
      slotProps={{
        select: { native: true },
        htmlInput: { 'aria-label': label, inputMode: options.length > 0 ? undefined : 'decimal' },
      }}
    >
      {options.length > 0 &&
        [{ value: '', label: '' }, ...options].map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
    </TextField>
  );
}
