import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { z } from 'zod';
import { correctionInput } from '#domain/results/inputs.ts';
import type { CorrectionDialog_result$key } from '#web/__generated__/CorrectionDialog_result.graphql.ts';
import type { CorrectionDialogMutation } from '#web/__generated__/CorrectionDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import { ResultHistory } from '../transcripts/ResultHistory.tsx';
import { CellInput, columnsOf } from './CellInput.tsx';
import { type Cells, cellsSchema, fromCells, type Sheet, toCells } from './sheet.ts';

/* oxlint-disable relay/unused-fields -- the result becomes the form's values. */
const fragment = graphql`
  fragment CorrectionDialog_result on Result {
    version
    isPassed
    mark
    credits
    ...ResultHistory_result
  }
`;

const mutation = graphql`
  mutation CorrectionDialogMutation($input: ResultCorrectInput!) {
    resultCorrect(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const schema = cellsSchema.extend({
  isPassed: z.string().min(1),
  reason: correctionInput.shape.reason,
});

interface CorrectionDialogProps {
  /** The enrollment's. */
  id: string;
  sheet: Sheet;
  result: CorrectionDialog_result$key;
  onClose: () => void;
}

export function CorrectionDialog({ id, sheet, result, onClose }: CorrectionDialogProps): ReactNode {
  const { t } = useTranslation(['results', 'common']);
  const released = useFragment(fragment, result);
  const form = useCommandForm<CorrectionDialogMutation>({
    mutation,
    schema,
    values: { ...toCells(released), reason: '' },
    fixed: { id, expectedVersion: released.version },
    toInput: (typed) => ({ ...typed, ...fromCells(typed as Cells) }),
    success: t('correction.done'),
    onDone: onClose,
  });
  const title = t('correction.title');
  return (
    <FormDialog title={title} submitLabel={title} form={form} onClose={onClose}>
      <Alert severity="info">{t('correction.warning')}</Alert>
      <Columns>
        {columnsOf(sheet).map((column) => (
          <CellInput key={column} sheet={sheet} column={column} />
        ))}
      </Columns>
      <TextInput
        name="reason"
        label={t('common:review.reason')}
        hint={t('correction.reasonHint')}
        required
        rows={2}
      />
      <ResultHistory result={released} />
    </FormDialog>
  );
}
