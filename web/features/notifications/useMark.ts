import { graphql } from 'react-relay';
import type { useMarkMutation } from '#web/__generated__/useMarkMutation.graphql.ts';
import { type CommandOptions, useCommand } from '#web/platform/commands/useCommand.ts';

const mutation = graphql`
  mutation useMarkMutation($input: NotificationsMarkInput!) {
    notificationsMark(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function useMark(
  options?: CommandOptions<useMarkMutation>,
): ReturnType<typeof useCommand<useMarkMutation>> {
  return useCommand<useMarkMutation>(mutation, options);
}
