import LikedIcon from '@mui/icons-material/Favorite';
import LikeIcon from '@mui/icons-material/FavoriteBorder';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { LikeButton_message$key } from '#web/__generated__/LikeButton_message.graphql.ts';
import type { LikeButtonMutation } from '#web/__generated__/LikeButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const fragment = graphql`
  fragment LikeButton_message on Message {
    id
    likeCount
    viewerLikes
    viewerCanLike
  }
`;

const mutation = graphql`
  mutation LikeButtonMutation($input: MessageLikeInput!) {
    messageLike(input: $input) {
      message {
        likeCount
        viewerLikes
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function LikeButton({ message }: { message: LikeButton_message$key }): ReactNode {
  const { t } = useTranslation('forums');
  const { id, likeCount, viewerLikes, viewerCanLike } = useFragment(fragment, message);
  const [like] = useCommand<LikeButtonMutation>(mutation, {
    changesNothing: true,
    storeUpdates: ({ isLiked }) => ({
      optimisticUpdater(store) {
        store
          .get(id)
          ?.setValue(isLiked, 'viewerLikes')
          .setValue(likeCount + (isLiked ? 1 : -1), 'likeCount');
      },
    }),
  });
  return (
    <Button
      size="small"
      color={viewerLikes ? 'primary' : 'inherit'}
      startIcon={viewerLikes ? <LikedIcon /> : <LikeIcon />}
      aria-label={`${t('like')}: ${likeCount}`}
      aria-pressed={viewerLikes}
      disabled={!viewerCanLike}
      onClick={() => like({ id, isLiked: !viewerLikes })}
    >
      {likeCount}
    </Button>
  );
}
