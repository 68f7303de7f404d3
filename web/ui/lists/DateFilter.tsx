import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { calendarDate } from '#web/platform/routing/search.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';

/** The browser's own date box, which keeps the date picker's code out of public pages. */
export function DateFilter({
  name,
  label,
  value = '',
}: {
  name: string;
  label: string;
  value?: string;
}): ReactNode {
  const setSearch = useSetSearch();
  return (
    <TextField
      type="date"
      size="small"
      label={label}
      defaultValue={value}
      onChange={({ target }) =>
        setSearch({ [name]: calendarDate([target.value]) }, { replace: true })
      }
      slotProps={{ inputLabel: { shrink: true } }}
      sx={{ flex: '1 1 150px' }}
    />
  );
}
