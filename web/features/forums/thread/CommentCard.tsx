import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { CommentCard_comment$key } from '#web/__generated__/CommentCard_comment.graphql.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { AcceptButton } from './AcceptButton.tsx';
import { MessageCard } from './MessageCard.tsx';

const fragment = graphql`
  fragment CommentCard_comment on Comment {
    id
    version
    text
    isHidden
    ...MessageCard_message
  }
`;

export function CommentCard({
  comment,
  postId,
  connectionId,
  isLinked,
  isAccepted,
  canAccept,
}: {
  comment: CommentCard_comment$key;
  postId: string;
  connectionId: string;
  isLinked: boolean;
  isAccepted: boolean;
  canAccept: boolean;
}): ReactNode {
  const { t } = useTranslation('forums');
  const data = useFragment(fragment, comment);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isLinked) frame.current?.scrollIntoView({ block: 'center' });
  }, [isLinked]);
  return (
    <div ref={frame}>
      <MessageCard
        message={data}
        written={{ version: data.version, text: data.text }}
        href={threadPath(postId, data.id)}
        isLinked={isLinked}
        listedIn={{ connectionId, postId }}
        mark={
          isAccepted &&
          !data.isHidden && <StatusChip label={t('question.accepted')} tone="success" />
        }
        action={
          canAccept &&
          !data.isHidden && (
            <AcceptButton postId={postId} commentId={data.id} isAccepted={isAccepted} />
          )
        }
      />
    </div>
  );
}
