import { graphql } from 'react-relay';
import type { useHighlightMutation } from '#web/__generated__/useHighlightMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const mutation = graphql`
  mutation useHighlightMutation($input: CommunityHighlightInput!) {
    communityHighlight(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function useHighlight(): ReturnType<typeof useCommand<useHighlightMutation>> {
  return useCommand<useHighlightMutation>(mutation);
}
