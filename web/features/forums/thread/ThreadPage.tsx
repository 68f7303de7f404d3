import { Alert, Link } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { ThreadPageQuery } from '#web/__generated__/ThreadPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { JoinButton } from '../../communities/JoinButton.tsx';
import { Person } from '../../users/Person.tsx';
import { WritingIn } from '../editor/community-context.ts';
import { type Quoted, Quoting } from '../editor/quoting.ts';
import { outsiderKind } from '../outsiders.ts';
import type { threadSearch } from '../search.ts';
import { Comments } from './Comments.tsx';
import { MessageCard } from './MessageCard.tsx';
import { ThreadActions } from './ThreadActions.tsx';

const Composer = lazy(async () => ({ default: (await import('../editor/Composer.tsx')).Composer }));

const PollBox = lazy(async () => ({ default: (await import('../polls/PollBox.tsx')).PollBox }));

/* oxlint-disable relay/must-colocate-fragment-spreads -- a poll's code is fetched when there is one. */
const query = graphql`
  query ThreadPageQuery($id: ID!, $from: ID) @preloadable {
    viewer {
      ...Person_user
    }
    post(id: $id) {
      id
      version
      title
      description
      isLocked
      isQuestion
      acceptedAnswerId
      poll {
        __typename
      }
      ...PollBox_post
      viewerCanComment
      viewerCanFollow
      forum {
        id
        name
      }
      community {
        id
        name
        viewerJoinStatus
        ...JoinButton_community
      }
      ...MessageCard_message
      ...ThreadActions_post
      ...Comments_post
    }
  }
`;

export function ThreadPage({
  queryRef,
  search,
}: ScreenProps<ThreadPageQuery, typeof threadSearch>): ReactNode {
  const { t } = useTranslation(['forums', 'common']);
  const { viewer, post } = usePreloadedQuery<ThreadPageQuery>(query, queryRef);
  const [quoted, setQuoted] = useState<Quoted>();
  if (!post?.community || !post.forum) return <NotFound />;

  const { id, version, title, description, isQuestion, acceptedAnswerId, community, forum } = post;
  const forumHref = `/community/${community.id}?tab=forum&forumId=${forum.id}`;
  return (
    <Page
      width="md"
      title={title}
      parents={[
        { label: t('common:pages.communities'), href: '/communities' },
        { label: community.name, href: `/community/${community.id}` },
        { label: forum.name, href: forumHref },
      ]}
      actions={
        post.viewerCanFollow ? (
          <ThreadActions post={post} />
        ) : (
          <JoinButton community={community} isSignedIn={!!viewer} />
        )
      }
    >
      {post.isLocked && <Alert severity="info">{t('lockedNotice')}</Alert>}
      <WritingIn value={community.id}>
        <Quoting value={post.viewerCanComment ? setQuoted : null}>
          <MessageCard
            message={post}
            written={{ version, title, isQuestion, text: description }}
            href={threadPath(id)}
            afterDeletion={forumHref}
            mark={
              isQuestion && (
                <StatusChip
                  label={t(acceptedAnswerId ? 'marks.answered' : 'marks.question')}
                  tone={acceptedAnswerId ? 'success' : 'info'}
                />
              )
            }
          >
            {post.poll && (
              <Suspense>
                <PollBox key={id} post={post} />
              </Suspense>
            )}
            {acceptedAnswerId && (
              <Link href={threadPath(id, acceptedAnswerId)}>{t('question.goToAnswer')}</Link>
            )}
          </MessageCard>
          <Comments key={`${id} ${search.comment}`} post={post} linkedId={search.comment}>
            {(connectionId) =>
              post.viewerCanComment && (
                <Suspense>
                  <Composer
                    postId={id}
                    connectionId={connectionId}
                    quoted={quoted}
                    onQuoted={() => setQuoted(undefined)}
                    author={viewer && <Person user={viewer} />}
                  />
                </Suspense>
              )
            }
          </Comments>
        </Quoting>
      </WritingIn>
      {!post.viewerCanFollow && (
        <Alert severity="info">
          {t(`cannotWrite.${outsiderKind(community.viewerJoinStatus)}`)}
        </Alert>
      )}
    </Page>
  );
}
