import { Alert } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EditingForm } from '#web/platform/commands/useEditForm.ts';
import { Form } from './Form.tsx';
import { UnsavedWarning } from './UnsavedWarning.tsx';

interface EditFormProps {
  form: EditingForm;
  actions: ReactNode;
  children: ReactNode;
}

/** A page's form for a saved item, which loses no edits to a stray link or to another editor. */
export function EditForm({ form, actions, children }: EditFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Form form={form} actions={actions}>
      <UnsavedWarning />
      {/* Dates and numbers keep their own text, so the fields are drawn afresh after a merge. */}
      <Fragment key={form.merges}>{children}</Fragment>
      {form.needsChecking && <Alert severity="warning">{t('form.merged')}</Alert>}
    </Form>
  );
}
