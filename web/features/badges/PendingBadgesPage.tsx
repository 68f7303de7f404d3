import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { PendingBadgesPageQuery } from '#web/__generated__/PendingBadgesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useActivityFilters } from '../activities/useActivityFilters.ts';
import { BadgeActions } from './BadgeActions.tsx';
import { BadgeAmendment } from './BadgeAmendment.tsx';
import { NameOrDateSort } from './NameOrDateSort.tsx';
import type { pendingBadgesSearch } from './search.ts';

const query = graphql`
  query PendingBadgesPageQuery(
    $filter: BadgeFilter
    $page: Int
    $pageSize: Int
    $sortField: BadgeSortField
    $sortDirection: SortDirection
  ) @preloadable {
    badges(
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
        description
        imageUrl
        activity {
          id
        }
        ...BadgeActions_badge
        ...BadgeAmendment_badge
      }
    }
  }
`;

export function PendingBadgesPage({
  queryRef,
  search,
}: ScreenProps<PendingBadgesPageQuery, typeof pendingBadgesSearch>): ReactNode {
  const { t } = useTranslation(['badges', 'common']);
  const { badges } = usePreloadedQuery<PendingBadgesPageQuery>(query, queryRef);
  const filters = useActivityFilters(search);
  return (
    <DashboardPage title={t('common:pages.pendingBadges')}>
      <FilterBar
        filters={filters}
        totalCount={badges.totalCount}
        sort={<NameOrDateSort search={search} />}
      >
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
      </FilterBar>
      <Results totalCount={badges.totalCount} search={search} empty={t('common:review.empty')}>
        <Rows>
          {badges.nodes.map((badge) => (
            <Row
              key={badge.id}
              title={badge.name}
              href={badge.activity ? `/dashboard/activities/${badge.activity.id}/view` : undefined}
              picture={<BadgeImage url={badge.imageUrl} size={56} />}
              details={[badge.description]}
              actions={<BadgeActions badge={badge} />}
            >
              <BadgeAmendment badge={badge} />
            </Row>
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
