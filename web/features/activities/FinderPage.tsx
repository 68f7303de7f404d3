import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { AVAILABILITY_FILTERS, OFFER_TYPES } from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { FinderPageQuery } from '#web/__generated__/FinderPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { ChoiceFilter, Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { ActivityCard } from './ActivityCard.tsx';
import { FINDER_SORT_FIELDS, type finderSearch } from './search.ts';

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
  return (
    <Page title={t('common:pages.activities')} intro={t('intro')}>
      <Filters>
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
        <ChoiceFilter
          name="offerTypes"
          label={t('fields.offerType')}
          options={options('offerType', OFFER_TYPES)}
          value={search.offerTypes ?? []}
        />
        <ChoiceFilter
          name="sDGs"
          label={t('common:goals')}
          options={options('sdg', SDGS)}
          value={search.sDGs ?? []}
        />
        <ChoiceFilter
          name="activityAvailabilityFilter"
          label={t('when')}
          options={options('availability', AVAILABILITY_FILTERS)}
          value={search.activityAvailabilityFilter}
        />
        <ChoiceFilter
          name="sortField"
          label={t('common:list.sortBy')}
          options={options('sortField', FINDER_SORT_FIELDS)}
          value={search.sortField}
        />
      </Filters>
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
