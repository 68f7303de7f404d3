import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { IssuedBadgesPageQuery } from '#web/__generated__/IssuedBadgesPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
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
      </Filters>
      <StaffTable
        label={t('common:pages.assertions')}
        rows={assertions.nodes}
        totalCount={assertions.totalCount}
        search={search}
        empty={t('issued.empty')}
        name={{
          label: t('issued.holder'),
          of: ({ recipientName }) => recipientName,
          href: ({ id }) => `/badge/${id}`,
          picture: ({ imageUrl }) => <BadgeImage url={imageUrl} size={28} />,
        }}
        columns={[
          { label: t('issued.badge'), sortField: 'Name', cell: ({ name }) => name },
          {
            label: t('common:table.date'),
            sortField: 'CreationDate',
            cell: ({ issuedOn }) => formatDay(issuedOn),
          },
          {
            label: t('common:status'),
            cell: (row) => <StandingChip assertion={row} showsInForce />,
          },
          {
            label: t('common:review.reason'),
            isPanelOnly: true,
            cell: ({ revocationReason }) =>
              revocationReason && <PlainText>{revocationReason}</PlainText>,
          },
        ]}
        actions={(row) => <Corrections assertion={row} />}
      />
    </DashboardPage>
  );
}
