import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { scaleInput } from '#domain/results/inputs.ts';
import type { ScaleDialogMutation } from '#web/__generated__/ScaleDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import type { Sheet } from './sheet.ts';

const mutation = graphql`
  mutation ScaleDialogMutation($input: ResultSheetSetScaleInput!) {
    resultSheetSetScale(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ScaleDialog({ sheet, onClose }: { sheet: Sheet; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['results', 'common']);
  const form = useCommandForm<ScaleDialogMutation>({
    mutation,
    schema: scaleInput,
    values: { ...sheet.scale, names: [...sheet.scale.names] },
    fixed: { activityId: sheet.activityId, expectedVersion: sheet.version },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('scale.action')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('scale.intro')}</Typography>
      <Columns>
        <NumberInput name="lowest" label={t('scale.lowest')} />
        <NumberInput name="highest" label={t('scale.highest')} />
      </Columns>
      <ChoiceInput name="names" label={t('scale.names')} hint={t('scale.namesHint')} />
    </FormDialog>
  );
}
