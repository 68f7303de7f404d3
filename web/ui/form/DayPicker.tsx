import { Box, useForkRef } from '@mui/material';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker, type DatePickerProps } from '@mui/x-date-pickers/DatePicker';
import { roRO } from '@mui/x-date-pickers/locales';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs, { type Dayjs } from 'dayjs';
import british from 'dayjs/locale/en-gb';
import romanian from 'dayjs/locale/ro';
import { type ReactNode, useRef, useState } from 'react';
import { HALF_TYPED } from '#web/platform/commands/field-notes.ts';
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
  /** Gives `HALF_TYPED` for anything but a whole date or an empty field. */
  onChange: (value: string | null) => void;
}

const dayOf = (value: string | null): Dayjs | null =>
  value && value !== HALF_TYPED ? dayjs(value) : null;

function textOf(day: Dayjs | null): string | null {
  // A year of two digits is one that has not been finished.
  return day && (day.isValid() && day.year() >= 1000 ? day.format('YYYY-MM-DD') : HALF_TYPED);
}

/** Holds a calendar date as `2027-03-15`. It is read and written as a local day, so no zone shifts it. */
export function DayPicker({ value, onChange, inputRef, ...props }: DayPickerProps): ReactNode {
  // The picker needs its half-typed date back as it gave it.
  const [picked, setPicked] = useState(dayOf(value));
  const [reported, setReported] = useState(value);
  const [lastValue, setLastValue] = useState(value);
  const [resets, setResets] = useState(0);
  const box = useRef<HTMLInputElement>(null);
  const refs = useForkRef(box, inputRef);
  if (value !== lastValue) {
    setLastValue(value);
    if (value !== reported && value !== textOf(picked)) setPicked(dayOf(value));
    // Only a new picker lets go of the parts that it holds.
    if (value !== reported && lastValue === HALF_TYPED) setResets(resets + 1);
    setReported(value);
  }

  function report(text: string | null): void {
    setReported(text);
    onChange(text);
  }

  /** The picker calls `15/03/YYYY` empty and reports no change, so its text is read at each key. */
  function readParts(): void {
    const text = textOf(picked) ?? (box.current?.value ? HALF_TYPED : null);
    if (text !== reported) report(text);
  }

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs} {...LOCALES[useLanguage()]}>
      <Box
        sx={{ display: 'contents' }}
        onKeyDownCapture={readParts}
        onKeyUp={readParts}
        onBlur={readParts}
      >
        <DatePicker
          key={resets}
          {...props}
          inputRef={refs}
          format="DD/MM/YYYY"
          value={picked}
          onChange={(day) => {
            setPicked(day);
            report(textOf(day));
          }}
        />
      </Box>
    </LocalizationProvider>
  );
}
