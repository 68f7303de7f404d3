import {
  FormControl,
  FormControlLabel,
  FormLabel,
  ListItemText,
  Radio,
  RadioGroup,
} from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { ErrorParams } from '#domain/platform/errors.ts';
import { CODE_PAGES } from '#domain/spreadsheets/vocabulary.ts';
import { problemIn } from '#web/platform/commands/field-problems.ts';
import { useField } from '#web/ui/form/useField.ts';

/** Appears once a file is refused as not UTF-8, and shows its accented words under each code page. */
export function CodePageInput(): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const labelId = useId();
  const { value, setValue } = useField<string | null>({ name: 'codePage', label: t('codePage') });
  const refusal = problemIn(useFormState().errors.root?.command);
  // Kept, because checking again clears the refusal.
  const [readings, setReadings] = useState<ErrorParams>();
  if (refusal?.code === 'AMBIGUOUS_ENCODING' && !readings) setReadings(refusal.params);

  if (!readings) return null;
  return (
    <FormControl>
      <FormLabel id={labelId}>{t('codePage')}</FormLabel>
      <RadioGroup
        aria-labelledby={labelId}
        value={value}
        onChange={(_, chosen) => setValue(chosen)}
      >
        {CODE_PAGES.map((page) => (
          <FormControlLabel
            key={page}
            value={page}
            control={<Radio />}
            disableTypography
            label={<ListItemText primary={readings[page]} secondary={t(`codePages.${page}`)} />}
          />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
