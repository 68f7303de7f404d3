import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { nextEditionInput } from '#domain/selection/contract.ts';
import type { NextEditionDialogMutation } from '#web/__generated__/NextEditionDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';

const mutation = graphql`
  mutation NextEditionDialogMutation($input: ActivityBeginNextEditionInput!) {
    activityBeginNextEdition(input: $input) {
      activity {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function NextEditionDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('selection');
  const form = useCommandForm<NextEditionDialogMutation>({
    mutation,
    schema: nextEditionInput,
    values: { periodStartDate: null },
    fixed: { activityId },
    success: t('edition.done'),
    goTo: ({ activity }) => `/dashboard/activities/${activity?.id}/edit`,
  });
  return (
    <FormDialog
      title={t('edition.action')}
      submitLabel={t('edition.begin')}
      form={form}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('edition.intro')}</Typography>
      <DateInput name="periodStartDate" label={t('edition.firstDay')} required />
    </FormDialog>
  );
}
