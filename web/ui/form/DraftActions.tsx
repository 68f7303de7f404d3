import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { SubmitButton } from './Form.tsx';

/** The buttons of a form for something that needs approval. Enter saves it as a draft. */
export function DraftActions({
  form,
  cancelHref,
}: {
  form: CommandForm;
  cancelHref: string;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Button href={cancelHref}>{t('cancel')}</Button>
      <SubmitButton variant="outlined">{t('form.saveDraft')}</SubmitButton>
      <SubmitButton
        type="button"
        onClick={(event) => form.submit(event, { submitForApproval: true })}
      >
        {t('review.submit')}
      </SubmitButton>
    </>
  );
}
