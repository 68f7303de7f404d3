import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { COMMUNITY_SORT_FIELDS } from '#domain/communities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { DashboardCommunitiesPageQuery } from '#web/__generated__/DashboardCommunitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { CommunityActions } from './CommunityActions.tsx';
import type { dashboardSearch } from './search.ts';

const query = graphql`
  query DashboardCommunitiesPageQuery(
    $filter: CommunityFilter
    $page: Int
    $pageSize: Int
    $sortField: CommunitySortField
    $sortDirection: SortDirection
  ) @preloadable {
    site {
      viewerCanCreateCommunities
    }
    communities(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        name
        status
        memberCount
        isGlobal
        isHighlighted
        rejectionReason
        provider {
          name
        }
        ...CommunityActions_community
      }
    }
  }
`;

/** Both dashboard lists: the communities that the viewer runs, and those that await their decision. */
export function DashboardCommunitiesPage({
  queryRef,
  search,
}: ScreenProps<DashboardCommunitiesPageQuery, typeof dashboardSearch>): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { options } = useLabels();
  const { site, communities } = usePreloadedQuery<DashboardCommunitiesPageQuery>(query, queryRef);
  const isManaging = queryRef.variables.filter?.scope === 'Managed';
  const filters = [
    {
      name: 'sDGs',
      label: t('common:goals'),
      options: options('sdg', SDGS),
      value: search.sDGs ?? [],
    },
    {
      name: 'highlightedCommunitiesOnly',
      label: t('highlight.is'),
      value: search.highlightedCommunitiesOnly ?? false,
    },
  ];
  return (
    <DashboardPage
      title={t(
        isManaging ? 'common:pages.communitiesDashboard' : 'common:pages.pendingCommunities',
      )}
      actions={
        isManaging &&
        site?.viewerCanCreateCommunities && (
          <Button variant="contained" href="/dashboard/communities/create">
            {t('create')}
          </Button>
        )
      }
    >
      <FilterBar
        filters={filters}
        totalCount={communities.totalCount}
        sort={<SortFilter options={options('sortField', COMMUNITY_SORT_FIELDS)} search={search} />}
      >
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
      </FilterBar>
      <Results
        totalCount={communities.totalCount}
        search={search}
        empty={t(isManaging ? 'empty' : 'common:review.empty')}
      >
        <Rows>
          {communities.nodes.map((community) => (
            <Row
              key={community.id}
              title={community.name}
              href={`/community/${community.id}`}
              details={[
                community.provider?.name,
                community.isGlobal ? t('everyone') : t('members', { count: community.memberCount }),
                community.isHighlighted && t('highlight.is'),
                community.rejectionReason && t('changesRequested'),
              ]}
              status={<ApprovalChip status={community.status} />}
              actions={<CommunityActions community={community} />}
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
