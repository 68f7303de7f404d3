import { Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { Comments_post$key } from '#web/__generated__/Comments_post.graphql.ts';
import type { CommentsMarkReadMutation } from '#web/__generated__/CommentsMarkReadMutation.graphql.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { CommentCard } from './CommentCard.tsx';

const MORE = 50;

const fragment = graphql`
  fragment Comments_post on Post
  @refetchable(queryName: "CommentsPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 20 }, after: { type: "String" }) {
    id
    isUnread
    commentCount
    acceptedAnswerId
    viewerCanAcceptAnswer
    comments(first: $first, after: $after, filter: { from: $from })
      @connection(key: "Comments_comments") {
      __id
      edges {
        cursor
        node {
          id
          date
          isUnread
          ...CommentCard_comment
        }
      }
    }
  }
`;

const markReadMutation = graphql`
  mutation CommentsMarkReadMutation($input: PostMarkReadInput!) {
    postMarkRead(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface CommentsProps {
  post: Comments_post$key;
  /** The comment that the address names, at which the list starts. */
  linkedId?: string;
  /** The box for a new comment. */
  children: (connectionId: string) => ReactNode;
}

export function Comments({ post, linkedId, children }: CommentsProps): ReactNode {
  const { t } = useTranslation('forums');
  const list = usePaginationFragment(fragment, post);
  const { data } = list;
  const { id, commentCount, comments } = data;
  // A comment written here has no cursor, and belongs after the pages that load later.
  const edges = (comments?.edges ?? []).flatMap((edge) =>
    edge?.node ? [{ ...edge.node, isFetched: !!edge.cursor }] : [],
  );
  const shown = edges.toSorted((one, other) => Date.parse(one.date) - Date.parse(other.date));

  const send = useSend<CommentsMarkReadMutation>(markReadMutation, { changesNothing: true });
  const lastUnreadId = shown.findLast(({ isUnread, isFetched }) => isUnread && isFetched)?.id;
  const markRead = useEffectEvent(() => void send({ id, commentId: lastUnreadId }));
  useEffect(() => {
    if (data.isUnread || lastUnreadId) markRead();
  }, [data.isUnread, lastUnreadId]);

  return (
    <>
      <Typography variant="h3" component="h2">
        {t('commentCount', { count: commentCount })}
      </Typography>
      {linkedId && <Button href={threadPath(id)}>{t('fromTheStart')}</Button>}
      {shown.map((comment) => (
        <CommentCard
          key={comment.id}
          comment={comment}
          postId={id}
          connectionId={comments?.__id ?? ''}
          isLinked={comment.id === linkedId}
          isAccepted={comment.id === data.acceptedAnswerId}
          canAccept={data.viewerCanAcceptAnswer}
        />
      ))}
      <MoreButton list={list} count={MORE} label={t('moreComments')} />
      {comments && children(comments.__id)}
    </>
  );
}
