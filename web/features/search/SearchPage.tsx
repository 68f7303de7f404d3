import { Box, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { LIMITS } from '#domain/platform/limits.ts';
import type { SearchPageQuery } from '#web/__generated__/SearchPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Correction } from '#web/ui/lists/Correction.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { EmptyState, Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { MarkedParts } from '#web/ui/Marked.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { useSnippetText } from '../forums/useSnippetText.ts';
import { KIND_ICONS } from './kind-icons.tsx';
import { KIND_NAMES, KINDS, searchAddress, type siteSearch } from './search.ts';

/* oxlint-disable relay/unused-fields -- `MarkedParts` takes the parts whole, as it does those made in the client. */
const query = graphql`
  query SearchPageQuery(
    $search: String!
    $isSearching: Boolean!
    $kind: SearchKind
    $language: UiLanguage
    $page: Int
    $pageSize: Int
  ) @preloadable {
    searchSummary(search: $search) @include(if: $isSearching) {
      correctedSearch
      counts {
        kind
        count
      }
    }
    searchHits(
      filter: { search: $search, kind: $kind, language: $language }
      page: $page
      first: $pageSize
    ) @include(if: $isSearching) {
      nodes {
        kind
        path
        title {
          text
          isMatch
        }
        snippet {
          text
          isMatch
        }
      }
    }
  }
`;

export function SearchPage({
  queryRef,
  search,
}: ScreenProps<SearchPageQuery, typeof siteSearch>): ReactNode {
  const { t } = useTranslation(['search', 'common']);
  const { label } = useLabels();
  const snippetText = useSnippetText();
  const { searchSummary: summary, searchHits } = usePreloadedQuery<SearchPageQuery>(
    query,
    queryRef,
  );
  const { q = '', kind } = search;
  const countOf = (name?: keyof typeof KINDS): number =>
    (summary?.counts ?? [])
      .filter((each) => !name || each.kind === KINDS[name])
      .reduce((sum, { count }) => sum + count, 0);

  return (
    <Page title={t('common:pages.search')} intro={t('intro')} width="md">
      <Filters>
        <TextFilter name="q" label={t('common:siteSearch')} value={q} />
      </Filters>
      {summary ? (
        <>
          <Correction typed={q} corrected={summary.correctedSearch} />
          <Tabs
            value={kind ?? ''}
            variant="scrollable"
            scrollButtons={false}
            sx={{ borderBottom: 1, borderColor: 'divider' }}
          >
            <Tab value="" label={t('everything')} href={searchAddress(q)} />
            {KIND_NAMES.filter((name) => name === kind || countOf(name) > 0).map((name) => (
              <Tab
                key={name}
                value={name}
                label={`${t(`kinds.${name}`)} (${countOf(name)}${name === 'posts' && countOf(name) === LIMITS.search.posts ? '+' : ''})`}
                href={searchAddress(q, name)}
              />
            ))}
          </Tabs>
          <Results totalCount={countOf(kind)} search={search} empty={t('empty')}>
            <Rows>
              {searchHits?.nodes.map((hit) => (
                <Row
                  key={hit.path}
                  title={hit.title.map(({ text }) => text).join('')}
                  shownTitle={<MarkedParts parts={hit.title} />}
                  href={hit.path}
                  picture={
                    <Box sx={{ display: 'flex', color: 'primary.main' }}>
                      {KIND_ICONS[hit.kind]}
                    </Box>
                  }
                  details={[label('searchKind', hit.kind)]}
                >
                  <Typography>
                    <MarkedParts
                      parts={hit.snippet.map((part) => ({ ...part, text: snippetText(part.text) }))}
                    />
                  </Typography>
                </Row>
              ))}
            </Rows>
          </Results>
        </>
      ) : (
        <EmptyState text={t('prompt')} />
      )}
    </Page>
  );
}
