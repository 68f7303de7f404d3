import { Checkbox, FormControl, FormControlLabel, FormHelperText, Link } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { type FieldProps, useField } from './useField.ts';

/** `children` follow the label, for a link. */
export function CheckInput({
  children,
  ...props
}: FieldProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<boolean>(props, (text) =>
    t(text === 'true' ? 'conflict.ticked' : 'conflict.unticked'),
  );
  const helperId = useId();
  const input = {
    ref: inputRef,
    'aria-invalid': shown.error,
    'aria-describedby': shown.helperText ? helperId : undefined,
  };
  return (
    <FormControl error={shown.error}>
      <FormControlLabel
        label={
          <>
            {shown.label} {children}
          </>
        }
        control={
          <Checkbox
            name={shown.name}
            checked={value}
            onChange={(_, isChecked) => setValue(isChecked)}
            slotProps={{ input }}
          />
        }
      />
      {shown.helperText && <FormHelperText id={helperId}>{shown.helperText}</FormHelperText>}
    </FormControl>
  );
}

export function TermsInput(): ReactNode {
  const { t } = useTranslation();
  return (
    <CheckInput name="acceptedTerms" label={t('form.accept')}>
      <Link href="/terms" target="_blank">
        {t('form.terms')}
      </Link>
    </CheckInput>
  );
}
