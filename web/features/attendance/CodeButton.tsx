import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import { CodeDialog } from './CodeDialog.tsx';

interface CodeButtonProps {
  at: OfOccasion;
  /** The meeting's name. */
  label: string;
  takesCode: boolean;
}

/** The door moves on to the next meeting before this one ends, and a code on show must not follow. */
export function CodeButton({ takesCode, ...meeting }: CodeButtonProps): ReactNode {
  const { t } = useTranslation('attendance');
  const [shown, setShown] = useState<typeof meeting | null>(null);
  return (
    <>
      {takesCode && (
        <Button variant="outlined" onClick={() => setShown(meeting)}>
          {t('code.show')}
        </Button>
      )}
      {shown && <CodeDialog {...shown} onClose={() => setShown(null)} />}
    </>
  );
}
