import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker, type DatePickerProps } from '@mui/x-date-pickers/DatePicker';
import { roRO } from '@mui/x-date-pickers/locales';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs, { type Dayjs } from 'dayjs';
import british from 'dayjs/locale/en-gb';
import romanian from 'dayjs/locale/ro';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';

const LOCALES = {
  en: { adapterLocale: british.name },
  ro: {
    adapterLocale: romanian.name,
    localeText: roRO.components.MuiLocalizationProvider.defaultProps.localeText,
  },
};

interface DayPickerProps extends Omit<DatePickerProps, 'value' | 'onChange'> {
  value: string | null;
  /** A half-typed date is given as text that is no date. */
  onChange: (value: string | null) => void;
}

const dayOf = (value: string | null): Dayjs | null => (value ? dayjs(value) : null);
const textOf = (day: Dayjs | null): string | null => day && day.format('YYYY-MM-DD');

/** Holds a calendar date as `2027-03-15`. It is read and written as a local day, so no zone shifts it. */
export function DayPicker({ value, onChange, ...props }: DayPickerProps): ReactNode {
  // The picker needs its half-typed date back as it gave it.
  const [picked, setPicked] = useState(dayOf(value));
  const [lastValue, setLastValue] = useState(value);
  if (value !== lastValue) {
    setLastValue(value);
    if (value !== textOf(picked)) setPicked(dayOf(value));
  }
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs} {...LOCALES[useLanguage()]}>
      <DatePicker
        {...props}
        format="DD/MM/YYYY"
        value={picked}
        onChange={(day) => {
          setPicked(day);
          onChange(textOf(day));
        }}
      />
    </LocalizationProvider>
  );
}
