import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { IssuedBadgesPageQuery } from '#web/__generated__/IssuedBadgesPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { NameOrDateSort } from '../badges/NameOrDateSort.tsx';
import { Corrections } from './Corrections.tsx';
import type { issuedSearch } from './search.ts';
import { StandingChip } from './StandingChip.tsx';

const query = graphql`
  query IssuedBadgesPageQuery(
    $filter: AssertionFilter
    $page: Int
    $pageSize: Int
    $sortField: AssertionSortField
    $sortDirection: SortDirection
  ) @preloadable {
    assertions(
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
        recipientName
        imageUrl
        issuedOn
        revocationReason
        ...StandingChip_assertion
        ...Corrections_assertion
      }
    }
  }
`;

export function IssuedBadgesPage({
  queryRef,
  search,
}: ScreenProps<IssuedBadgesPageQuery, typeof issuedSearch>): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const { assertions } = usePreloadedQuery<IssuedBadgesPageQuery>(query, queryRef);
  return (
    <DashboardPage title={t('common:pages.assertions')}>
      <Filters>
        <TextFilter name="namePattern" label={t('issued.search')} value={search.namePattern} />
        <NameOrDateSort search={search} />
      </Filters>
      <Results totalCount={assertions.totalCount} search={search} empty={t('issued.empty')}>
        <Rows>
          {assertions.nodes.map((assertion) => (
            <Row
              key={assertion.id}
              title={assertion.recipientName}
              href={`/badge/${assertion.id}`}
              picture={<BadgeImage url={assertion.imageUrl} size={56} />}
              details={[assertion.name, formatDay(assertion.issuedOn), assertion.revocationReason]}
              status={<StandingChip assertion={assertion} />}
              actions={<Corrections assertion={assertion} />}
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
