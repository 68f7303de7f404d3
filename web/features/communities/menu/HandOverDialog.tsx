import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { communityHandOverInput } from '#domain/communities/inputs.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import type { HandOverDialogMutation } from '#web/__generated__/HandOverDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { personPicker } from '../../users/personPicker.ts';

const mutation = graphql`
  mutation HandOverDialogMutation($input: CommunityHandOverInput!) {
    communityHandOver(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function HandOverDialog({
  fixed,
  onClose,
}: {
  fixed: Versioned;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('communities');
  const form = useCommandForm<HandOverDialogMutation>({
    mutation,
    schema: communityHandOverInput,
    values: { userId: null },
    fixed,
    success: t('handOver.done'),
    goTo: () => '/dashboard/communities',
  });
  return (
    <FormDialog
      title={t('handOver.label')}
      submitLabel={t('handOver.label')}
      form={form}
      onClose={onClose}
    >
      <Alert severity="warning">{t('handOver.warning')}</Alert>
      <PickerInput source={personPicker} name="userId" label={t('handOver.to')} required />
    </FormDialog>
  );
}
