import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showMessage, showToast } from '#web/platform/commands/notices.ts';
import { TextBox } from './TextBox.tsx';

/** A value to take elsewhere, such as an address. It can also be selected by hand. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      showMessage(t('copy.done'));
    } catch {
      showToast('error', t('copy.failed'));
    }
  }
  const endAdornment = (
    <Button onClick={() => void copy()} sx={{ flex: 'none' }}>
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
