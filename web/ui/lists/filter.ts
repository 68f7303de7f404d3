import { formatDate } from '#web/platform/i18n/dates.ts';
import type { Option } from '../options.ts';
import type { PickerSource } from '../pickers/source.ts';
import { useNames } from '../pickers/useNames.ts';

/** One search value of the address, described once for its control and its chips. */
export interface Filter {
  name: string;
  label: string;
  /** A list, even an empty one, lets several options be chosen. A boolean makes a switch. */
  value: string | readonly string[] | boolean | undefined;
  /** For ids, in place of options. */
  picker?: PickerSource;
  /** Without options or a picker, the user types. */
  options?: readonly Option[];
  isDate?: boolean;
  /** The value that holds when the address has none, and so needs no chip. */
  fallback?: string;
  /** Also shown beside the search box, where the screen is wide enough. */
  isProminent?: boolean;
}

export interface ActiveFilter {
  key: string;
  label: string;
  /** The change to the address that takes it away. */
  removal: Record<string, readonly string[]>;
}

export function useActiveFilters(filters: readonly Filter[]): ActiveFilter[] {
  const nameFor = useNames(
    filters.flatMap(({ picker, value }) => (picker && typeof value !== 'boolean' && value) || []),
  );
  return filters.flatMap(({ name, label, value, picker, options, isDate, fallback }) => {
    if (!value || value === fallback) return [];
    if (value === true) return [{ key: name, label, removal: { [name]: [] } }];
    const values = [value].flat();
    const typed = picker ? nameFor : isDate ? formatDate : String;
    return values.map((each) => {
      const shown = options
        ? (options.find((option) => option.value === each)?.label ?? '…')
        : typed(each);
      return {
        key: `${name}=${each}`,
        label: `${label}: ${shown}`,
        removal: { [name]: values.filter((other) => other !== each) },
      };
    });
  });
}
