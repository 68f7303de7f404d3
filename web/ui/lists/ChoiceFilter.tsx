import CheckIcon from '@mui/icons-material/Check';
import { MenuItem, TextField, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import type { Option } from '../options.ts';

interface ChoiceFilterProps {
  name: string;
  label: string;
  options: readonly Option[];
  /** A list, even an empty one, lets several be chosen. */
  value: string | readonly string[] | undefined;
  /** Adds a choice that removes the filter. */
  isOptional?: boolean;
}

export function ChoiceFilter({
  name,
  label,
  options,
  value = '',
  isOptional,
}: ChoiceFilterProps): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const chosen = options.filter((option) => [value].flat().includes(option.value));
  const isKnown = typeof value !== 'string' || chosen.length > 0;
  return (
    <TextField
      select
      size="small"
      label={label}
      value={isKnown ? value : ''}
      onChange={({ target }) => setSearch({ [name]: target.value })}
      slotProps={{
        select: {
          multiple: typeof value !== 'string',
          renderValue: () => chosen.map((option) => option.label).join(', '),
        },
      }}
      sx={{ flex: '1 1 150px', minWidth: 0 }}
    >
      {isOptional && <MenuItem value="">{t('list.any')}</MenuItem>}
      {options.map((option) => (
        <MenuItem key={option.value} value={option.value} sx={{ whiteSpace: 'normal' }}>
          {option.label}
          {chosen.includes(option) && <CheckIcon fontSize="small" sx={{ ml: 1 }} />}{' '}
          {option.count !== undefined && (
            <Typography
              component="span"
              variant="body2"
              color="textSecondary"
              sx={{ ml: 'auto', pl: 2 }}
            >
              {option.count}
            </Typography>
          )}
        </MenuItem>
      ))}
    </TextField>
  );
}
