import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { COMMUNITY_SORT_FIELDS } from '#domain/communities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { CommunitiesPageQuery } from '#web/__generated__/CommunitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { ChoiceFilter, Filters, FlagFilter } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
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
  return (
    <Page title={t('common:pages.communities')} intro={t('intro')}>
      <Filters>
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
        <ChoiceFilter
          name="sDGs"
          label={t('common:goals')}
          options={options('sdg', SDGS)}
          value={search.sDGs ?? []}
        />
        <ChoiceFilter
          name="sortField"
          label={t('common:list.sortBy')}
          options={options('sortField', COMMUNITY_SORT_FIELDS)}
          value={search.sortField}
        />
        {viewer && (
          <FlagFilter
            name="myCommunitiesOnly"
            label={t('mineOnly')}
            value={search.myCommunitiesOnly}
          />
        )}
      </Filters>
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
