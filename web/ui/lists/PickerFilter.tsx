import type { ReactNode } from 'react';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { type Picked, Picker } from '../pickers/Picker.tsx';
import type { PickerSource } from '../pickers/source.ts';

interface PickerFilterProps {
  name: string;
  label: string;
  source: PickerSource;
  /** A list, even an empty one, lets several be picked. */
  value: Picked | undefined;
  valueName?: string;
}

export function PickerFilter({
  name,
  label,
  value = null,
  ...picker
}: PickerFilterProps): ReactNode {
  const setSearch = useSetSearch();
  return (
    <Picker
      {...picker}
      value={value}
      onChange={(picked) => setSearch({ [name]: picked })}
      input={{ label, size: 'small' }}
    />
  );
}
