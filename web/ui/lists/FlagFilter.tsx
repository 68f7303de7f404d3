import { FormControlLabel, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';

export function FlagFilter({
  name,
  label,
  value = false,
}: {
  name: string;
  label: string;
  value?: boolean;
}): ReactNode {
  const setSearch = useSetSearch();
  return (
    <FormControlLabel
      label={label}
      control={<Switch checked={value} onChange={(_, isOn) => setSearch({ [name]: isOn })} />}
    />
  );
}
