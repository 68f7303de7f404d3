import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { WalletPageQuery } from '#web/__generated__/WalletPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Page } from '#web/ui/Page.tsx';
import { SdgTiles } from '#web/ui/SdgTiles.tsx';
import { KeepAccountPrompt } from '../accounts/KeepAccountPrompt.tsx';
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
        imageUrl
        awardingBody
        issuedOn
        grades {
          sdg
        }
      }
    }
  }
`;

export function WalletPage({
  queryRef,
  search,
}: ScreenProps<WalletPageQuery, typeof walletSearch>): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const { viewer, assertions } = usePreloadedQuery<WalletPageQuery>(query, queryRef);
  return (
    <Page title={t('common:pages.digitalWallet')} intro={t('wallet.intro')}>
      {assertions.totalCount > 0 && <KeepAccountPrompt user={viewer} />}
      <Filters>
        <TextFilter name="namePattern" label={t('wallet.search')} value={search.namePattern} />
      </Filters>
      <Results totalCount={assertions.totalCount} search={search} empty={t('wallet.empty')}>
        <CardGrid>
          {assertions.nodes.map(({ id, name, imageUrl, awardingBody, issuedOn, grades }) => (
            <LinkCard
              key={id}
              href={`/badge/${id}`}
              title={name}
              summary={awardingBody}
              picture={
                <Box sx={{ display: 'grid', placeItems: 'center', py: 3, bgcolor: 'action.hover' }}>
                  <BadgeImage url={imageUrl} size={132} />
                </Box>
              }
            >
              <Typography variant="body2">
                {t('issuedOn')} {formatDay(issuedOn)}
              </Typography>
              <SdgTiles sdgs={grades.map(({ sdg }) => sdg)} />
            </LinkCard>
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
