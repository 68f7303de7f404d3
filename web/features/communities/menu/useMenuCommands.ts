import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { useMenuCommandsDeleteMutation } from '#web/__generated__/useMenuCommandsDeleteMutation.graphql.ts';
import type { useMenuCommandsMuteMutation } from '#web/__generated__/useMenuCommandsMuteMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { useHighlight } from '../useHighlight.ts';
import { useLeave } from '../useLeave.ts';

const muteMutation = graphql`
  mutation useMenuCommandsMuteMutation($input: CommunityMuteInput!) {
    communityMute(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteMutation = graphql`
  mutation useMenuCommandsDeleteMutation($input: CommunityDeleteInput!) {
    communityDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

type MenuCommands = Record<'toggleMute' | 'toggleHighlight' | 'leave' | 'delete', () => void>;

export function useMenuCommands(community: {
  id: string;
  version: number;
  isHighlighted: boolean;
  viewerHasMuted: boolean;
}): MenuCommands {
  const { t } = useTranslation('communities');
  const { id, version, isHighlighted, viewerHasMuted } = community;
  const [highlight] = useHighlight();
  const [leave] = useLeave('leave');
  const [mute] = useCommand<useMenuCommandsMuteMutation>(muteMutation, {
    success: t(viewerHasMuted ? 'mute.undone' : 'mute.done'),
  });
  const [remove] = useCommand<useMenuCommandsDeleteMutation>(deleteMutation, {
    success: t('delete.done'),
    goTo: () => '/dashboard/communities',
  });
  return {
    toggleMute: () => mute({ communityId: id, isMuted: !viewerHasMuted }),
    toggleHighlight: () => highlight({ id, isHighlighted: !isHighlighted }),
    leave: () => leave({ communityId: id }),
    delete: () => remove({ id, expectedVersion: version }),
  };
}
