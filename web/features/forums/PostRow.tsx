import { Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { PostRow_post$key } from '#web/__generated__/PostRow_post.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { RouterLink } from '#web/ui/RouterLink.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { useFullName } from '../users/useFullName.ts';
import { useSnippetText } from './useSnippetText.ts';

const fragment = graphql`
  fragment PostRow_post on Post {
    id
    title
    date
    lastInteractionAt
    isLocked
    isHidden
    isQuestion
    acceptedAnswerId
    poll {
      __typename
    }
    isUnread
    unreadCount
    firstUnreadCommentId
    commentCount
    likeCount
    snippet {
      text
    }
    forum {
      name
    }
    author {
      ...useFullName_user
      ...PersonAvatar_user
    }
  }
`;

export function PostRow({ post }: { post: PostRow_post$key }): ReactNode {
  const { t } = useTranslation('forums');
  const zone = useReaderZone();
  const [fullName, snippetText] = [useFullName(), useSnippetText()];
  const data = useFragment(fragment, post);
  const { id, author, commentCount, likeCount, unreadCount } = data;
  return (
    <Row
      title={data.title}
      href={threadPath(id)}
      picture={author && <PersonAvatar user={author} size={40} />}
      details={[author && fullName(author), data.forum?.name, formatDay(data.date, zone)]}
      status={
        <>
          {data.isUnread && <Chip size="small" color="primary" label={t('marks.new')} />}
          {unreadCount > 0 && (
            <Chip
              size="small"
              color="primary"
              clickable
              component={RouterLink}
              href={threadPath(id, data.firstUnreadCommentId)}
              label={t('unreadCount', { count: unreadCount })}
            />
          )}
          {data.acceptedAnswerId && <StatusChip label={t('marks.answered')} tone="success" />}
          {data.isQuestion && !data.acceptedAnswerId && (
            <StatusChip label={t('marks.question')} tone="info" />
          )}
          {data.poll && <StatusChip label={t('poll.title')} />}
          {data.isLocked && <StatusChip label={t('marks.locked')} />}
          {data.isHidden && <StatusChip label={t('marks.hidden')} tone="warning" />}
        </>
      }
    >
      <Typography>{data.snippet.map(({ text }) => snippetText(text)).join('')}</Typography>
      <Typography variant="body2" color="textSecondary">
        {[
          t('commentCount', { count: commentCount }),
          likeCount > 0 && t('likeCount', { count: likeCount }),
          commentCount > 0 && t('lastActive', { day: formatDay(data.lastInteractionAt, zone) }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Typography>
    </Row>
  );
}
