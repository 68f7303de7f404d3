import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';

/** Text that comes back unannounced could be sent unread. */
export function ResumedNotice({ form }: { form: CommandForm }): ReactNode {
  const { t } = useTranslation();
  if (!form.resumed) return null;
  const discard = (): void => {
    form.fields.reset();
    form.forget();
  };
  const action = (
    <Button color="inherit" size="small" onClick={discard}>
      {t('unsaved.discard')}
    </Button>
  );
  return (
    <Alert severity="info" action={action}>
      {form.resumed.notice ?? t('unsaved.restored')}
    </Alert>
  );
}
