import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { roRO } from '@mui/x-date-pickers/locales';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs, { type Dayjs } from 'dayjs';
import british from 'dayjs/locale/en-gb';
import romanian from 'dayjs/locale/ro';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type FieldProps, useField } from './useField.ts';

const ROMANIAN = {
  adapterLocale: romanian.name,
  localeText: roRO.components.MuiLocalizationProvider.defaultProps.localeText,
};
const ENGLISH = { adapterLocale: british.name };

/** Holds a calendar date as `2027-03-15`. It is read and written as a local day, so no zone shifts it. */
export function DateInput(props: FieldProps): ReactNode {
  const { i18n } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<string | null>(props);
  const { name, label, ...textField } = shown;
  // The picker needs its half-typed date back as it gave it.
  const [picked, setPicked] = useState(value ? dayjs(value) : null);
  const onChange = (day: Dayjs | null): void => {
    setPicked(day);
    setValue(day && day.format('YYYY-MM-DD'));
  };
  return (
    <LocalizationProvider
      dateAdapter={AdapterDayjs}
      {...(i18n.language === 'ro' ? ROMANIAN : ENGLISH)}
    >
      <DatePicker
        name={name}
        label={label}
        inputRef={inputRef}
        format="DD/MM/YYYY"
        value={picked}
        onChange={onChange}
        slotProps={{ textField }}
      />
    </LocalizationProvider>
  );
}
