import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { COMMUNITY_SORT_FIELDS } from '#domain/communities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { CommunitiesPageQuery } from '#web/__generated__/CommunitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import { CommunityCard } from './CommunityCard.tsx';
import type { communitiesSearch } from './search.ts';

const query = graphql`
  query CommunitiesPageQuery(
    $filter: CommunityFilter
    $page: Int
    $pageSize: Int
    $sortField: CommunitySortField
    $sortDirection: SortDirection
  ) @preloadable {
    viewer {
      id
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
        ...CommunityCard_community
      }
    }
  }
`;

export function CommunitiesPage({
  queryRef,
  search,
}: ScreenProps<CommunitiesPageQuery, typeof communitiesSearch>): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { options } = useLabels();
  const { viewer, communities } = usePreloadedQuery<CommunitiesPageQuery>(query, queryRef);
  const filters = [
    {
      name: 'sDGs',
      label: t('common:goals'),
      options: options('sdg', SDGS),
      value: search.sDGs ?? [],
      isProminent: true,
    },
    {
      name: 'institutions',
      label: t('institutions'),
      picker: institutionPicker,
      value: search.institutions ?? [],
    },
  ];
  const mineOnly = {
    name: 'myCommunitiesOnly',
    label: t('mineOnly'),
    value: search.myCommunitiesOnly ?? false,
    isProminent: true,
  };
  return (
    <Page title={t('common:pages.communities')} intro={t('intro')}>
      <FilterBar
        filters={viewer ? [...filters, mineOnly] : filters}
        totalCount={communities.totalCount}
        sort={<SortFilter options={options('sortField', COMMUNITY_SORT_FIELDS)} search={search} />}
      >
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
      </FilterBar>
      <Results totalCount={communities.totalCount} search={search} empty={t('empty')}>
        <CardGrid>
          {communities.nodes.map((community) => (
            <CommunityCard key={community.id} community={community} />
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
