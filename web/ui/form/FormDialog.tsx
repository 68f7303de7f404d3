import { Button, Dialog, DialogContent } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DialogHeading } from '../DialogHeading.tsx';
import { Form, SubmitButton } from './Form.tsx';
import { LeaveDialog } from './LeaveDialog.tsx';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  form: CommandForm;
  /** Buttons between Cancel and the main one. */
  otherActions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  form,
  otherActions,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const { t } = useTranslation();
  const { isDirty } = useFormState({ control: form.fields.control });
  const [isAsking, setIsAsking] = useState(false);
  const discard = (): void => {
    form.forget();
    onClose();
  };
  const close = (): void => (isDirty && !form.isFleeting ? setIsAsking(true) : discard());
  const actions = (
    <>
      <Button onClick={close}>{t('cancel')}</Button>
      {otherActions}
      <SubmitButton>{submitLabel}</SubmitButton>
    </>
  );
  return (
    // A stray click beside it must not throw away what was typed.
    <Dialog open onClose={(_, reason) => reason !== 'backdropClick' && close()}>
      <DialogHeading title={title} />
      <DialogContent sx={{ '&&': { pt: 1 } }}>
        <Form form={form} actions={actions} onClose={onClose}>
          {children}
        </Form>
      </DialogContent>
      {isAsking && <LeaveDialog onLeave={discard} onStay={() => setIsAsking(false)} />}
    </Dialog>
  );
}
