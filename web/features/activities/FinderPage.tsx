import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { FinderPageQuery } from '#web/__generated__/FinderPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { ActivityCard } from './ActivityCard.tsx';
import { FINDER_SORT_FIELDS, type finderSearch } from './search.ts';
import { useActivityFilters } from './useActivityFilters.ts';

const query = graphql`
  query FinderPageQuery(
    $filter: ActivityFilter
    $page: Int
    $pageSize: Int
    $sortField: ActivitySortField
    $sortDirection: SortDirection
  ) @preloadable {
    activities(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ActivityCard_activity
      }
    }
  }
`;

export function FinderPage({
  queryRef,
  search,
}: ScreenProps<FinderPageQuery, typeof finderSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const { activities } = usePreloadedQuery<FinderPageQuery>(query, queryRef);
  const filters = useActivityFilters(search, 'Upcoming');
  return (
    <Page title={t('common:pages.activities')} intro={t('intro')}>
      <FilterBar
        filters={filters}
        totalCount={activities.totalCount}
        sort={<SortFilter options={options('sortField', FINDER_SORT_FIELDS)} search={search} />}
      >
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
      </FilterBar>
      <Results totalCount={activities.totalCount} search={search} empty={t('empty')}>
        <CardGrid>
          {activities.nodes.map((activity) => (
            <ActivityCard key={activity.id} activity={activity} />
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
