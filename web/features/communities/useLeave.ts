import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { useLeaveMutation } from '#web/__generated__/useLeaveMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const mutation = graphql`
  mutation useLeaveMutation($input: CommunityLeaveInput!) {
    communityLeave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Leaves a community, or withdraws the request to join it. */
export function useLeave(
  kind: 'leave' | 'withdraw',
): ReturnType<typeof useCommand<useLeaveMutation>> {
  const { t } = useTranslation('communities');
  return useCommand<useLeaveMutation>(mutation, { success: t(`${kind}.done`) });
}
