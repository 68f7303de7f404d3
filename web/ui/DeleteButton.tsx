import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GraphQLTaggedNode } from 'relay-runtime';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from './ConfirmButton.tsx';

/** For a mutation whose whole input is the id. */
export function DeleteButton({
  mutation,
  id,
  warning,
}: {
  mutation: GraphQLTaggedNode;
  id: string;
  warning?: string;
}): ReactNode {
  const { t } = useTranslation();
  const [run, isRunning] = useCommand(mutation, { success: t('deletion.done') });
  return (
    <ConfirmButton
      color="error"
      label={t('deletion.action')}
      warning={warning ?? t('deletion.warning')}
      loading={isRunning}
      onConfirm={() => run({ id })}
    />
  );
}
