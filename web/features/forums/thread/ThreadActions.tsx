import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ThreadActions_post$key } from '#web/__generated__/ThreadActions_post.graphql.ts';
import type { ThreadActionsFollowMutation } from '#web/__generated__/ThreadActionsFollowMutation.graphql.ts';
import type { ThreadActionsLockMutation } from '#web/__generated__/ThreadActionsLockMutation.graphql.ts';
import type { ThreadActionsPinMutation } from '#web/__generated__/ThreadActionsPinMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const fragment = graphql`
  fragment ThreadActions_post on Post {
    id
    isPinned
    isLocked
    viewerFollows
    viewerCanModerate
  }
`;

const followMutation = graphql`
  mutation ThreadActionsFollowMutation($input: PostFollowInput!) {
    postFollow(input: $input) {
      post {
        viewerFollows
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const pinMutation = graphql`
  mutation ThreadActionsPinMutation($input: PostPinInput!) {
    postPin(input: $input) {
      post {
        isPinned
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const lockMutation = graphql`
  mutation ThreadActionsLockMutation($input: PostLockInput!) {
    postLock(input: $input) {
      post {
        isLocked
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

// Each answer carries its change, and loading the screen again would drop the later comments.
const IN_PLACE = { changesNothing: true };

export function ThreadActions({ post }: { post: ThreadActions_post$key }): ReactNode {
  const { t } = useTranslation('forums');
  const { id, isPinned, isLocked, viewerFollows, viewerCanModerate } = useFragment(fragment, post);
  const [follow, isFollowing] = useCommand<ThreadActionsFollowMutation>(followMutation, IN_PLACE);
  const [pin, isPinning] = useCommand<ThreadActionsPinMutation>(pinMutation, IN_PLACE);
  const [lock, isLocking] = useCommand<ThreadActionsLockMutation>(lockMutation, IN_PLACE);
  return (
    <>
      <Button
        variant="outlined"
        loading={isFollowing}
        onClick={() => follow({ id, isFollowing: !viewerFollows })}
      >
        {t(viewerFollows ? 'unfollow' : 'follow')}
      </Button>
      {viewerCanModerate && (
        <>
          <Button loading={isPinning} onClick={() => pin({ id, isPinned: !isPinned })}>
            {t(isPinned ? 'unpin' : 'pin')}
          </Button>
          <Button loading={isLocking} onClick={() => lock({ id, isLocked: !isLocked })}>
            {t(isLocked ? 'unlock' : 'lock')}
          </Button>
        </>
      )}
    </>
  );
}
