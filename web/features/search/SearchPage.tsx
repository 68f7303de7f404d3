import { Button, Stack, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { SearchPageQuery } from '#web/__generated__/SearchPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { EmptyState, Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ActivityCard } from '../activities/ActivityCard.tsx';
import { CommunityCard } from '../communities/CommunityCard.tsx';
import { SearchHit } from '../forums/SearchHit.tsx';
import { RESULT_KINDS, type ResultKind, type siteSearch } from './search.ts';

const query = graphql`
  query SearchPageQuery(
    $search: String!
    $isSearching: Boolean!
    $page: Int
    $activities: Int
    $communities: Int
    $posts: Int
  ) @preloadable {
    activities(
      filter: { search: $search, activityAvailabilityFilter: All }
      page: $page
      first: $activities
    ) @include(if: $isSearching) {
      totalCount
      nodes {
        id
        ...ActivityCard_activity
      }
    }
    communities(filter: { search: $search }, page: $page, first: $communities)
      @include(if: $isSearching) {
      totalCount
      nodes {
        id
        ...CommunityCard_community
      }
    }
    posts: messages(filter: { search: $search }, page: $page, first: $posts)
      @include(if: $isSearching) {
      totalCount
      nodes {
        id
        ...SearchHit_message
      }
    }
  }
`;

type Found = SearchPageQuery['response'];

function List({ kind, found }: { kind: ResultKind; found: Found }): ReactNode {
  if (kind === 'posts') {
    return (
      <Rows>
        {found.posts?.nodes.map((message) => (
          <SearchHit key={message.id} message={message} />
        ))}
      </Rows>
    );
  }
  return (
    <CardGrid>
      {kind === 'activities'
        ? found.activities?.nodes.map((each) => <ActivityCard key={each.id} activity={each} />)
        : found.communities?.nodes.map((each) => <CommunityCard key={each.id} community={each} />)}
    </CardGrid>
  );
}

export function SearchPage({
  queryRef,
  search,
}: ScreenProps<SearchPageQuery, typeof siteSearch>): ReactNode {
  const { t } = useTranslation(['search', 'common']);
  const found = usePreloadedQuery<SearchPageQuery>(query, queryRef);
  const { q = '', kind } = search;
  const countOf = (each: ResultKind): number => found[each]?.totalCount ?? 0;
  const total = RESULT_KINDS.reduce((sum, each) => sum + countOf(each), 0);
  const hrefOf = (each?: ResultKind): string =>
    `/search?${new URLSearchParams({ q, ...(each && { kind: each }) }).toString()}`;

  const samples = RESULT_KINDS.filter((each) => countOf(each) > 0).map((each) => (
    <Stack key={each} component="section" spacing={2} sx={{ mb: 2 }}>
      <Stack direction="row" sx={{ justifyContent: 'space-between', alignItems: 'center' }}>
        <Typography variant="h2">{t(`kinds.${each}`)}</Typography>
        {countOf(each) > (found[each]?.nodes.length ?? 0) && (
          <Button href={hrefOf(each)}>{t('seeAll', { total: countOf(each) })}</Button>
        )}
      </Stack>
      <List kind={each} found={found} />
    </Stack>
  ));

  return (
    <Page title={t('common:pages.search')} intro={t('intro')}>
      <Filters>
        <TextFilter name="q" label={t('common:siteSearch')} value={q} />
      </Filters>
      {q.trim() === '' ? (
        <EmptyState text={t('prompt')} />
      ) : (
        <>
          <Tabs
            value={kind ?? ''}
            variant="scrollable"
            scrollButtons={false}
            sx={{ borderBottom: 1, borderColor: 'divider' }}
          >
            <Tab value="" label={t('everything')} href={hrefOf()} />
            {RESULT_KINDS.map((each) => (
              <Tab
                key={each}
                value={each}
                label={`${t(`kinds.${each}`)} (${countOf(each)})`}
                href={hrefOf(each)}
              />
            ))}
          </Tabs>
          <Results
            totalCount={kind ? countOf(kind) : total}
            search={kind ? search : { page: 1, pageSize: total }}
            empty={t('empty')}
          >
            {kind ? <List kind={kind} found={found} /> : samples}
          </Results>
        </>
      )}
    </Page>
  );
}
