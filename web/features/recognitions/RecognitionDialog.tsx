import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { recognitionEndpoints } from '#domain/recognitions/contract.ts';
import type { RecognitionDialog_result$key } from '#web/__generated__/RecognitionDialog_result.graphql.ts';
import type { RecognitionDialogMutation } from '#web/__generated__/RecognitionDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const fragment = graphql`
  fragment RecognitionDialog_result on Result {
    version
    credits
    recognition {
      credits
      reason
    }
  }
`;

const mutation = graphql`
  mutation RecognitionDialogMutation($input: RecognitionRecordInput!) {
    recognitionRecord(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface RecognitionDialogProps {
  /** The enrollment's. */
  id: string;
  result: RecognitionDialog_result$key;
  onClose: () => void;
}

export function RecognitionDialog({ id, result, onClose }: RecognitionDialogProps): ReactNode {
  const { t, i18n } = useTranslation(['results', 'common']);
  const { version, credits, recognition } = useFragment(fragment, result);
  const form = useCommandForm<RecognitionDialogMutation>({
    mutation,
    schema: recognitionEndpoints.record.input,
    values: { credits: recognition?.credits ?? credits, reason: recognition?.reason ?? '' },
    fixed: { id, expectedVersion: version },
    success: t('recognition.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('recognition.title')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <NumberInput
        name="credits"
        label={t('recognition.credits')}
        hint={t('recognition.creditsHint', { most: credits.toLocaleString(i18n.language) })}
        required
      />
      <TextInput
        name="reason"
        label={t('common:review.reason')}
        hint={t('recognition.reasonHint')}
        rows={2}
      />
    </FormDialog>
  );
}
