import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enquiryAnswerInput } from '#domain/enquiries/contract.ts';
import type { AnswerDialogMutation } from '#web/__generated__/AnswerDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation AnswerDialogMutation($input: EnquiryAnswerInput!) {
    enquiryAnswer(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface AnswerDialogProps {
  id: string;
  onClose: () => void;
  /** The question. */
  children: ReactNode;
}

export function AnswerDialog({ id, onClose, children }: AnswerDialogProps): ReactNode {
  const { t } = useTranslation('activities');
  const form = useCommandForm<AnswerDialogMutation>({
    mutation,
    schema: enquiryAnswerInput,
    values: { answer: '' },
    fixed: { id },
    success: t('enquiries.answered'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('enquiries.answer')}
      submitLabel={t('enquiries.send')}
      form={form}
      onClose={onClose}
    >
      {children}
      <TextInput
        name="answer"
        label={t('enquiries.yourAnswer')}
        hint={t('enquiries.answerHint')}
        rows={5}
        required
      />
    </FormDialog>
  );
}
