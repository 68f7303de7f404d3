import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { LeaveButtonMutation } from '#web/__generated__/LeaveButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const mutation = graphql`
  mutation LeaveButtonMutation($input: CommunityLeaveInput!) {
    communityLeave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function LeaveButton({
  communityId,
  isPending,
}: {
  communityId: string;
  isPending: boolean;
}): ReactNode {
  const { t } = useTranslation('communities');
  const kind = isPending ? 'withdraw' : 'leave';
  const [leave, isLeaving] = useCommand<LeaveButtonMutation>(mutation, {
    success: t(`${kind}.done`),
  });
  return (
    <ConfirmButton
      color="error"
      label={t(`${kind}.label`)}
      warning={t(`${kind}.warning`)}
      loading={isLeaving}
      onConfirm={() => leave({ communityId })}
    />
  );
}
