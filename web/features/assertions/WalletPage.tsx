import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { WalletPageQuery } from '#web/__generated__/WalletPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Page } from '#web/ui/Page.tsx';
import { KeepAccountPrompt } from '../accounts/KeepAccountPrompt.tsx';
import { NameOrDateSort } from '../badges/NameOrDateSort.tsx';
import { WalletResults } from '../transcripts/WalletResults.tsx';
import { AssertionCard } from './AssertionCard.tsx';
import { Passport } from './Passport.tsx';
import { ProfileSwitch } from './ProfileSwitch.tsx';
import type { walletSearch } from './search.ts';

const query = graphql`
  query WalletPageQuery(
    $filter: AssertionFilter
    $page: Int
    $pageSize: Int
    $sortField: AssertionSortField
    $sortDirection: SortDirection
  ) @preloadable {
    viewer @required(action: THROW) {
      ...KeepAccountPrompt_user
    }
    ...WalletResults_query
    passport {
      badgeCount
      ...Passport_passport
    }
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
        ...AssertionCard_assertion
        ...ProfileSwitch_assertion
      }
    }
  }
`;

export function WalletPage({
  queryRef,
  search,
}: ScreenProps<WalletPageQuery, typeof walletSearch>): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const data = usePreloadedQuery<WalletPageQuery>(query, queryRef);
  const { viewer, passport, assertions } = data;
  return (
    <Page title={t('common:pages.digitalWallet')} intro={t('wallet.intro')}>
      {passport && passport.badgeCount > 0 && (
        <>
          <KeepAccountPrompt user={viewer} />
          <Passport passport={passport} />
        </>
      )}
      <WalletResults query={data} />
      <Filters>
        <TextFilter name="namePattern" label={t('wallet.search')} value={search.namePattern} />
        <NameOrDateSort search={search} />
      </Filters>
      <Results totalCount={assertions.totalCount} search={search} empty={t('wallet.empty')}>
        <CardGrid>
          {assertions.nodes.map((assertion) => (
            <AssertionCard key={assertion.id} assertion={assertion}>
              <ProfileSwitch assertion={assertion} />
            </AssertionCard>
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
