import { MenuItem, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';

const SIZES = [10, 25, 50, LIMITS.pageSize];

export function PageSize({
  value,
  onChange,
}: {
  value: number;
  onChange: (size: number) => void;
}): ReactNode {
  const { t } = useTranslation();
  // An address may give any size.
  const sizes = [...new Set([...SIZES, value])].toSorted((one, other) => one - other);
  return (
    <TextField
      select
      size="small"
      label={t('table.pageSize')}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
      sx={{ width: 150 }}
    >
      {sizes.map((size) => (
        <MenuItem key={size} value={size}>
          {size}
        </MenuItem>
      ))}
    </TextField>
  );
}
