import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { ChoiceFilter } from './ChoiceFilter.tsx';
import type { Filter } from './filter.ts';
import { TextFilter } from './TextFilter.tsx';

const FlagFilter = lazy(async () => ({ default: (await import('./FlagFilter.tsx')).FlagFilter }));
const DateFilter = lazy(async () => ({ default: (await import('./DateFilter.tsx')).DateFilter }));
const PickerFilter = lazy(async () => ({
  default: (await import('./PickerFilter.tsx')).PickerFilter,
}));

export function FilterControl({
  filter: { name, label, value, picker, options, isDate, fallback },
}: {
  filter: Filter;
}): ReactNode {
  if (typeof value === 'boolean') {
    return (
      <Suspense fallback={<Box sx={{ height: 38 }} />}>
        <FlagFilter name={name} label={label} value={value} />
      </Suspense>
    );
  }
  if (picker) {
    return (
      <Suspense fallback={<Box sx={{ height: 40, flex: '1 1 190px' }} />}>
        <PickerFilter name={name} label={label} source={picker} value={value} />
      </Suspense>
    );
  }
  if (isDate) {
    return (
      <Suspense fallback={<Box sx={{ height: 40 }} />}>
        <DateFilter name={name} label={label} value={value?.toString()} />
      </Suspense>
    );
  }
  if (!options) return <TextFilter name={name} label={label} value={value?.toString()} />;
  return (
    <ChoiceFilter
      name={name}
      label={label}
      options={options}
      value={value}
      isOptional={typeof value !== 'object' && fallback === undefined}
    />
  );
}
