import {
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  Radio,
  RadioGroup,
} from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { RATINGS } from '#domain/feedback/rules.ts';
import { type FieldProps, useField } from '#web/ui/form/useField.ts';

export function RatingInput(props: FieldProps): ReactNode {
  const { t } = useTranslation('feedback');
  const { value, setValue, shown, inputRef } = useField<number | null>(props);
  const id = useId();
  return (
    <FormControl error={shown.error} required={shown.required}>
      <FormLabel id={id}>{shown.label}</FormLabel>
      <RadioGroup
        aria-labelledby={id}
        aria-describedby={shown.helperText && `${id}-problem`}
        name={shown.name}
        value={value}
        onChange={(_, chosen) => setValue(Number(chosen))}
        sx={{ flexDirection: { sm: 'row' }, mt: 1 }}
      >
        {RATINGS.map((rating) => (
          <FormControlLabel
            key={rating}
            value={rating}
            label={t(`ratings.${rating}`)}
            control={<Radio slotProps={{ input: { ref: rating === 1 ? inputRef : undefined } }} />}
          />
        ))}
      </RadioGroup>
      {shown.helperText && <FormHelperText id={`${id}-problem`}>{shown.helperText}</FormHelperText>}
    </FormControl>
  );
}
