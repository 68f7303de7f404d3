import { Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { POST_SORT_FIELDS } from '#domain/forums/vocabulary.ts';
import type { ForumTab_community$key } from '#web/__generated__/ForumTab_community.graphql.ts';
import type { ForumTab_query$key } from '#web/__generated__/ForumTab_query.graphql.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { WithAside } from '#web/ui/Panel.tsx';
import type { communitySearch } from '../communities/search.ts';
import { ForumList } from './ForumList.tsx';
import { outsiderKind } from './outsiders.ts';
import { PinnedPosts } from './PinnedPosts.tsx';
import { PostRow } from './PostRow.tsx';
import { SearchHit } from './SearchHit.tsx';

const NewPostDialog = lazy(async () => ({
  default: (await import('./editor/NewPostDialog.tsx')).NewPostDialog,
}));

const communityFragment = graphql`
  fragment ForumTab_community on Community {
    id
    viewerCanWriteForums
    viewerJoinStatus
    # A community may have no more.
    forums(first: 20) {
      nodes {
        id
        name
      }
    }
    ...ForumList_community
  }
`;

const queryFragment = graphql`
  fragment ForumTab_query on Query {
    ...PinnedPosts_query
      @arguments(communityId: $id, forumId: $forumId)
      @skip(if: $isSearching)
      @alias(as: "pinned")
    posts(
      filter: { communityId: $id, forumId: $forumId, isPinned: false }
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @skip(if: $isSearching) {
      totalCount
      nodes {
        id
        ...PostRow_post
      }
    }
    messages(
      filter: { communityId: $id, forumId: $forumId, search: $search }
      page: $page
      first: $pageSize
    ) @include(if: $isSearching) {
      totalCount
      nodes {
        id
        ...SearchHit_message
      }
    }
  }
`;

interface ForumTabProps {
  community: ForumTab_community$key;
  query: ForumTab_query$key;
  search: SearchOf<typeof communitySearch>;
}

export function ForumTab({ community, query, search }: ForumTabProps): ReactNode {
  const { t } = useTranslation('forums');
  const { options } = useLabels();
  const data = useFragment(communityFragment, community);
  const { pinned, posts, messages } = useFragment(queryFragment, query);
  const standing = outsiderKind(data.viewerJoinStatus);

  const forums = data.forums?.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const aside = (
    <>
      {data.viewerCanWriteForums ? (
        <DialogButton label={t('post.new')} variant="contained" size="large">
          {(close) => (
            <NewPostDialog
              communityId={data.id}
              forums={forums}
              forumId={search.forumId}
              onClose={close}
            />
          )}
        </DialogButton>
      ) : (
        <Typography color="textSecondary">{t(`cannotWrite.${standing}`)}</Typography>
      )}
      <ForumList community={data} forumId={search.forumId} />
    </>
  );
  return (
    <WithAside aside={aside}>
      <Filters>
        <TextFilter name="search" label={t('search')} value={search.search} />
        {posts && <SortFilter options={options('sortField', POST_SORT_FIELDS)} search={search} />}
      </Filters>
      {pinned && posts && (
        <PinnedPosts query={pinned} isShown={search.page === 1} isAlone={posts.totalCount === 0}>
          <Results totalCount={posts.totalCount} search={search} empty={t('noPosts')}>
            <Rows>
              {posts.nodes.map((post) => (
                <PostRow key={post.id} post={post} />
              ))}
            </Rows>
          </Results>
        </PinnedPosts>
      )}
      {messages && (
        <Results totalCount={messages.totalCount} search={search} empty={t('noHits')}>
          <Rows>
            {messages.nodes.map((message) => (
              <SearchHit key={message.id} message={message} />
            ))}
          </Rows>
        </Results>
      )}
    </WithAside>
  );
}
