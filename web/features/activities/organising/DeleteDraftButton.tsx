import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { DeleteDraftButtonMutation } from '#web/__generated__/DeleteDraftButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const mutation = graphql`
  mutation DeleteDraftButtonMutation($input: ActivityDeleteInput!) {
    activityDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function DeleteDraftButton({ id, version }: { id: string; version: number }): ReactNode {
  const { t } = useTranslation('activities');
  const [remove, isRemoving] = useCommand<DeleteDraftButtonMutation>(mutation, {
    success: t('delete.done'),
    goTo: () => '/dashboard/activities',
  });
  return (
    <ConfirmButton
      color="error"
      label={t('delete.action')}
      warning={t('delete.warning')}
      loading={isRemoving}
      onConfirm={() => remove({ id, expectedVersion: version })}
    />
  );
}
