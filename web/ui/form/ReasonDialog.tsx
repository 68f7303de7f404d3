import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Command } from '#web/platform/commands/command.ts';
import { type CommandFormOptions, useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from './FormDialog.tsx';
import { TextInput } from './TextInput.tsx';

interface ReasonDialogProps<Of extends Command> extends Omit<CommandFormOptions<Of>, 'values'> {
  title: string;
  /** What becomes of the reason, where it is not simply passed on. */
  hint?: string;
  isOptional?: boolean;
  /** What the decision will do, where that may come as a surprise. */
  warning?: string;
  onClose: () => void;
}

/** Asks for the `reason` of a decision, and sends it. */
export function ReasonDialog<Of extends Command>({
  title,
  hint,
  isOptional,
  warning,
  onClose,
  ...command
}: ReasonDialogProps<Of>): ReactNode {
  const { t } = useTranslation();
  const form = useCommandForm<Of>({
    ...command,
    values: { reason: '' } as object,
    onDone(payload, input) {
      onClose();
      command.onDone?.(payload, input);
    },
  });
  return (
    <FormDialog title={title} submitLabel={title} form={form} onClose={onClose}>
      {warning && <Alert severity="warning">{warning}</Alert>}
      <TextInput
        name="reason"
        label={t('review.reason')}
        hint={hint ?? t('review.reasonHint')}
        required={!isOptional}
        rows={3}
      />
    </FormDialog>
  );
}
