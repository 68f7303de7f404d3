import { Alert, Tab, Tabs } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { CommunityPageQuery } from '#web/__generated__/CommunityPageQuery.graphql.ts';
import { CommunityFeedButton } from '#web/features/calendars/CalendarButtons.tsx';
import { JoinButton } from '#web/features/communities/JoinButton.tsx';
import type { communitySearch } from '#web/features/communities/search.ts';
import type * as forumTab from '#web/features/forums/ForumTab.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the tab in view. */
import { PlainText } from '#web/ui/PlainText.tsx';
import type * as detailsTab from './DetailsTab.tsx';

const CommunityActions = lazy(async () => ({
  default: (await import('#web/features/communities/CommunityActions.tsx')).CommunityActions,
}));

const query = graphql`
  query CommunityPageQuery(
    $id: ID!
    $isForum: Boolean!
    $isSearching: Boolean!
    $filter: ActivityFilter
    $forumId: ID
    $search: String
    $page: Int
    $pageSize: Int
    $sortField: PostSortField
    $sortDirection: SortDirection
  ) @preloadable {
    viewer {
      id
    }
    community(id: $id) {
      id
      name
      shortDescription
      status
      rejectionReason
      viewerCanManage
      viewerCanReview
      viewerCanModerate
      viewerCanHighlight
      ...JoinButton_community
      ...CommunityActions_community
      ...CommunityDetails_community
      ...CommunityActivities_community @skip(if: $isForum) @alias(as: "hosted")
      ...ForumTab_community @include(if: $isForum) @alias(as: "forum")
    }
    ...ForumTab_query @include(if: $isForum) @alias(as: "threads")
  }
`;

export type CommunityTabs = Partial<typeof forumTab & typeof detailsTab>;

export function CommunityPage({
  queryRef,
  search,
  ForumTab,
  DetailsTab,
}: ScreenProps<CommunityPageQuery, typeof communitySearch> & CommunityTabs): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { viewer, community, threads } = usePreloadedQuery<CommunityPageQuery>(query, queryRef);
  if (!community) return <NotFound />;

  const { id, status, rejectionReason, hosted, forum } = community;
  const hasTools =
    community.viewerCanManage ||
    community.viewerCanReview ||
    community.viewerCanModerate ||
    community.viewerCanHighlight;
  return (
    <Page
      title={community.name}
      intro={community.shortDescription}
      parents={[{ label: t('common:pages.communities'), href: '/communities' }]}
      crumb={t('common:pages.community')}
      tab={t(search.tab === 'forum' ? 'common:pages.forum' : 'common:pages.details')}
      actions={
        <>
          {status === 'Approved' && <CommunityFeedButton communityId={id} />}
          <JoinButton community={community} isSignedIn={!!viewer} />
        </>
      }
    >
      {status !== 'Approved' && <Alert severity="info">{t(`preview.${status}`)}</Alert>}
      {rejectionReason && (
        <Alert severity="warning">
          <PlainText>{t('common:review.reasonGiven', { reason: rejectionReason })}</PlainText>
        </Alert>
      )}
      {hasTools && (
        <Actions>
          <Suspense>
            <CommunityActions community={community} />
          </Suspense>
        </Actions>
      )}
      <Tabs value={search.tab} sx={{ borderBottom: 1, borderColor: 'divider' }}>
        <Tab value="details" label={t('common:pages.details')} href={`/community/${id}`} />
        <Tab
          value="forum"
          label={t('common:pages.forum')}
          href={`/community/${id}?tab=forum`}
          disabled={status !== 'Approved'}
        />
      </Tabs>
      {ForumTab && forum && threads && (
        <ForumTab community={forum} query={threads} search={search} />
      )}
      {DetailsTab && hosted && <DetailsTab community={community} hosted={hosted} search={search} />}
    </Page>
  );
}
