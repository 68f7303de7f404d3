import { Alert } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { CommunityPageQuery } from '#web/__generated__/CommunityPageQuery.graphql.ts';
import { JoinButton } from '#web/features/communities/JoinButton.tsx';
import { COMMUNITY_TABS, communitySearch } from '#web/features/communities/search.ts';
/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the tab in view. */
import type * as filesTab from '#web/features/forums/files/FilesTab.tsx';
import type * as forumTab from '#web/features/forums/ForumTab.tsx';
import { outsiderKind } from '#web/features/forums/outsiders.ts';
import type * as membersTab from '#web/features/people/MembersTab.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import type * as detailsTab from './DetailsTab.tsx';
import { MoreActions } from './MoreActions.tsx';

const CommunityActions = lazy(async () => ({
  default: (await import('#web/features/communities/CommunityActions.tsx')).CommunityActions,
}));

const query = graphql`
  query CommunityPageQuery(
    $id: ID!
    $isDetails: Boolean!
    $isForum: Boolean!
    $isMembers: Boolean!
    $isFiles: Boolean!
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
      isListed
    }
    community(id: $id) {
      id
      name
      shortDescription
      status
      rejectionReason
      viewerJoinStatus
      viewerCanReadForums
      viewerCanManage
      viewerCanModerate
      ...JoinButton_community
      ...CommunityActions_community
      ...CommunityMenu_community
      ...DetailsTab_community @include(if: $isDetails) @alias(as: "details")
      ...ForumTab_community @include(if: $isForum) @alias(as: "forum")
      ...MembersTab_community @include(if: $isMembers) @alias(as: "people")
    }
    ...RecentThreads_query @include(if: $isDetails) @alias(as: "latest")
    ...ForumTab_query @include(if: $isForum) @alias(as: "threads")
    ...FilesTab_query @include(if: $isFiles) @alias(as: "files")
  }
`;

export type CommunityTabs = Partial<
  typeof forumTab & typeof detailsTab & typeof membersTab & typeof filesTab
>;

export function CommunityPage({
  queryRef,
  search,
  DetailsTab,
  ForumTab,
  MembersTab,
  FilesTab,
}: ScreenProps<CommunityPageQuery, typeof communitySearch> & CommunityTabs): ReactNode {
  const { t } = useTranslation(['communities', 'common', 'forums']);
  const { viewer, community, latest, threads, files } = usePreloadedQuery<CommunityPageQuery>(
    query,
    queryRef,
  );
  if (!community) return <NotFound />;

  const {
    id,
    status,
    rejectionReason,
    details,
    forum,
    people,
    viewerCanReadForums: canRead,
  } = community;
  const isApproved = status === 'Approved';
  const isUnasked = viewer?.isListed === null;
  const manages = community.viewerCanManage || community.viewerCanModerate;
  const closed = canRead
    ? null
    : t(`forums:cannotRead.${outsiderKind(community.viewerJoinStatus)}`);
  const tabs = {
    details: t('common:pages.details'),
    forum: t('common:pages.forum'),
    members: t('membership'),
    files: t('forums:files.tab'),
  };
  return (
    <Page
      title={community.name}
      intro={community.shortDescription}
      parents={[{ label: t('common:pages.communities'), href: '/communities' }]}
      crumb={t('common:pages.community')}
      tab={tabs[search.tab]}
      actions={
        <>
          <JoinButton community={community} isSignedIn={!!viewer} />
          <Suspense>{!isApproved && <CommunityActions community={community} />}</Suspense>
          {(isApproved || manages) && (
            <MoreActions
              label={t(manages ? 'menu.manage' : 'menu.more')}
              community={community}
              calendarId={isApproved ? id : null}
            />
          )}
        </>
      }
    >
      {!isApproved && <Alert severity="info">{t(`preview.${status}`)}</Alert>}
      {rejectionReason && (
        <Alert severity="warning">
          <PlainText>{t('common:review.reasonGiven', { reason: rejectionReason })}</PlainText>
        </Alert>
      )}
      {isApproved && (
        <LinkTabs
          label={t('common:pages.community')}
          tabs={COMMUNITY_TABS.map((tab) => ({
            href: `/community/${id}${tab === 'details' ? '' : `?tab=${tab}`}`,
            name: tabs[tab],
            isCurrent: tab === search.tab,
          }))}
        />
      )}
      {DetailsTab && details && latest && (
        <DetailsTab
          community={details}
          latest={latest}
          closed={closed}
          isUnasked={isUnasked}
          search={search}
        />
      )}
      {closed && (forum || files) && <EmptyState text={closed} />}
      {ForumTab && forum && threads && canRead && (
        <ForumTab community={forum} query={threads} search={search} />
      )}
      {MembersTab && people && (
        <MembersTab
          community={people}
          isSignedIn={!!viewer}
          isUnasked={isUnasked}
          search={search}
        />
      )}
      {FilesTab && files && canRead && <FilesTab query={files} search={search} />}
    </Page>
  );
}
