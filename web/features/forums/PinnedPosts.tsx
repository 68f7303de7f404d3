import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { PinnedPosts_query$key } from '#web/__generated__/PinnedPosts_query.graphql.ts';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { PostRow } from './PostRow.tsx';

const fragment = graphql`
  fragment PinnedPosts_query on Query
  @refetchable(queryName: "PinnedPostsPageQuery")
  @argumentDefinitions(
    communityId: { type: "ID!" }
    forumId: { type: "ID" }
    first: { type: "Int", defaultValue: 20 }
    after: { type: "String" }
  ) {
    pinned: posts(
      first: $first
      after: $after
      filter: { communityId: $communityId, forumId: $forumId, isPinned: true }
    ) @connection(key: "PinnedPosts_pinned") {
      edges {
        node {
          id
          ...PostRow_post
        }
      }
    }
  }
`;

interface PinnedPostsProps {
  query: PinnedPosts_query$key;
  isShown: boolean;
  /** No other post exists, which the list in `children` would call an empty forum. */
  isAlone: boolean;
  children: ReactNode;
}

/** A forum's pinned posts, above its other ones. */
export function PinnedPosts({ query, isShown, isAlone, children }: PinnedPostsProps): ReactNode {
  const { t } = useTranslation('forums');
  const list = usePaginationFragment(fragment, query);
  const edges = list.data.pinned?.edges ?? [];
  if (!isShown || edges.length === 0) return children;
  return (
    <>
      <Typography component="h2" variant="body2" color="textSecondary" sx={{ mb: -1 }}>
        {t('marks.pinned')}
      </Typography>
      <Rows>
        {edges.map(({ node }) => (
          <PostRow key={node.id} post={node} />
        ))}
      </Rows>
      <MoreButton list={list} count={20} />
      {!isAlone && children}
    </>
  );
}
