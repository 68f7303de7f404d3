import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from './copy-text.ts';
import { TextBox } from './TextBox.tsx';

/** A value to take elsewhere, such as an address. It can also be selected by hand. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation();
  const endAdornment = (
    <Button onClick={() => void copyText(value)} sx={{ flex: 'none' }}>
      {t('copy.action')}
    </Button>
  );
  return (
    <TextBox
      label={label}
      value={value}
      onFocus={({ target }) => target.select()}
      readOnly
      endAdornment={endAdornment}
    />
  );
}
