import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { BlockButtonMutation } from '#web/__generated__/BlockButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const mutation = graphql`
  mutation BlockButtonMutation($input: PersonBlockInput!) {
    personBlock(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function BlockButton({
  userId,
  isBlocked,
}: {
  userId: string;
  isBlocked: boolean;
}): ReactNode {
  const { t } = useTranslation('people');
  const [block, loading] = useCommand<BlockButtonMutation>(mutation, {
    success: t(isBlocked ? 'block.undone' : 'block.done'),
  });
  const toggle = (): void => block({ userId, isBlocked: !isBlocked });
  return isBlocked ? (
    <Button loading={loading} onClick={toggle}>
      {t('block.undo')}
    </Button>
  ) : (
    <ConfirmButton
      label={t('block.label')}
      warning={t('block.warning')}
      loading={loading}
      onConfirm={toggle}
    />
  );
}
