import {
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  ListItemText,
  Radio,
  RadioGroup,
} from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useField } from '#web/ui/form/useField.ts';

/** Neither answer is chosen beforehand, because each gives something up for good. */
export function BadgeChoice(): ReactNode {
  const { t } = useTranslation('privacy');
  const id = useId();
  const { value, setValue, shown, inputRef } = useField<boolean | null>({
    name: 'keepBadges',
    label: t('badges.title'),
  });
  return (
    <FormControl error={shown.error}>
      <FormLabel id={`${id}-label`} sx={{ fontWeight: 700, color: 'text.primary' }}>
        {shown.label}
      </FormLabel>
      <RadioGroup
        name={shown.name}
        aria-required
        aria-labelledby={`${id}-label`}
        aria-describedby={shown.error ? `${id}-problem` : undefined}
        value={value === null ? '' : String(value)}
        onChange={(_, chosen) => setValue(chosen === 'true')}
      >
        {(['keep', 'erase'] as const).map((choice) => (
          <FormControlLabel
            key={choice}
            value={String(choice === 'keep')}
            control={<Radio slotProps={{ input: { ref: choice === 'keep' ? inputRef : null } }} />}
            label={
              <ListItemText primary={t(`badges.${choice}`)} secondary={t(`badges.${choice}Hint`)} />
            }
            disableTypography
          />
        ))}
      </RadioGroup>
      {shown.error && <FormHelperText id={`${id}-problem`}>{t('badges.choose')}</FormHelperText>}
    </FormControl>
  );
}
