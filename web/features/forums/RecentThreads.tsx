import { Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { RecentThreads_query$key } from '#web/__generated__/RecentThreads_query.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { Teaser } from '#web/ui/Teaser.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { useFullName } from '../users/useFullName.ts';

const fragment = graphql`
  fragment RecentThreads_query on Query {
    recent: posts(filter: { communityId: $id }, first: 4, sortField: NewestInteraction)
      @required(action: THROW) {
      nodes {
        id
        title
        lastInteractionAt
        commentCount
        unreadCount
        isUnread
        author {
          ...useFullName_user
          ...PersonAvatar_user
        }
      }
    }
  }
`;

interface RecentThreadsProps {
  query: RecentThreads_query$key;
  communityId: string;
  /** Why the viewer cannot read them, if so. */
  closed: string | null;
}

export function RecentThreads({ query, communityId, closed }: RecentThreadsProps): ReactNode {
  const { t } = useTranslation('forums');
  const [fullName, zone] = [useFullName(), useReaderZone()];
  const { nodes } = useFragment(fragment, query).recent;
  return (
    <Panel title={t('recent.title')}>
      {nodes.length === 0 && (
        <Typography color="textSecondary">{closed ?? t('noPosts')}</Typography>
      )}
      {nodes.map(
        ({ id, title, author, lastInteractionAt, commentCount, unreadCount, isUnread }) => (
          <Teaser
            key={id}
            href={threadPath(id)}
            title={title}
            picture={author && <PersonAvatar user={author} />}
            details={[
              isUnread && t('marks.new'),
              author && fullName(author),
              unreadCount > 0
                ? t('unreadCount', { count: unreadCount })
                : t('commentCount', { count: commentCount }),
              formatDay(lastInteractionAt, zone),
            ]}
          />
        ),
      )}
      {!closed && (
        <Link href={`/community/${communityId}?tab=forum`} sx={{ fontWeight: 600 }}>
          {t('recent.all')}
        </Link>
      )}
    </Panel>
  );
}
