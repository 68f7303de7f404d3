import { Button, Dialog, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DialogHeading } from '../DialogHeading.tsx';
import { Form, SubmitButton } from './Form.tsx';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  form: CommandForm;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  form,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const { t } = useTranslation();
  const actions = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <SubmitButton>{submitLabel}</SubmitButton>
    </>
  );
  return (
    // A stray click beside it must not throw away what was typed.
    <Dialog open onClose={(_, reason) => reason !== 'backdropClick' && onClose()}>
      <DialogHeading title={title} />
      <DialogContent sx={{ '&&': { pt: 1 } }}>
        <Form form={form} actions={actions}>
          {children}
        </Form>
      </DialogContent>
    </Dialog>
  );
}
