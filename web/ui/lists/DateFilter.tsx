import type { ReactNode } from 'react';
import { calendarDate } from '#web/platform/routing/search.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DayPicker } from '../form/DayPicker.tsx';

/** Not the browser's own date box, whose format follows the browser's language. */
export function DateFilter({
  name,
  label,
  value,
  isRequired = false,
}: {
  name: string;
  label: string;
  value?: string;
  /** For a date with a default, which would otherwise replace one that is being retyped. */
  isRequired?: boolean;
}): ReactNode {
  const setSearch = useSetSearch();
  return (
    <DayPicker
      label={label}
      value={value ?? null}
      onChange={(day) => {
        if (day === null ? !isRequired : calendarDate([day])) setSearch({ [name]: day });
      }}
      slotProps={{ textField: { size: 'small' }, field: { clearable: !isRequired } }}
    />
  );
}
