/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the month view. */
import MonthIcon from '@mui/icons-material/CalendarMonthOutlined';
import GridIcon from '@mui/icons-material/GridViewOutlined';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { FinderPageQuery } from '#web/__generated__/FinderPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Correction } from '#web/ui/lists/Correction.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { SearchedStems } from '#web/ui/Marked.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { SaveSearchButton } from '../saves/SaveSearchButton.tsx';
import { EmbedButton } from '../syndication/EmbedButton.tsx';
import { ActivityCard } from './ActivityCard.tsx';
import type { MonthView as Month } from './MonthView.tsx';
import { FINDER_SORT_FIELDS, type finderSearch, finderVariables } from './search.ts';
import { useFinderFilters } from './useFinderFilters.ts';
import { Widenings } from './Widenings.tsx';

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
        ...MonthView_activities
      }
    }
    activityFacets(filter: $filter) {
      correctedSearch
      stems
      ...useFinderFilters_facets
      ...Widenings_facets
    }
  }
`;

export interface FinderExtras {
  MonthView?: typeof Month;
}

export function FinderPage({
  queryRef,
  search,
  MonthView,
}: ScreenProps<FinderPageQuery, typeof finderSearch> & FinderExtras): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const setSearch = useSetSearch();
  const { activities, activityFacets: facets } = usePreloadedQuery<FinderPageQuery>(
    query,
    queryRef,
  );
  const filters = useFinderFilters(search, facets);
  const { month } = search;
  const shown = finderVariables(search);
  const sorts = FINDER_SORT_FIELDS.filter(
    (each) => each !== 'Relevance' || search.search || each === shown.sortField,
  );
  const calendar = month && MonthView && <MonthView month={month} activities={activities.nodes} />;

  return (
    <Page
      title={t('common:pages.activities')}
      intro={t('intro')}
      actions={
        <>
          <Button
            startIcon={month ? <GridIcon /> : <MonthIcon />}
            onClick={() =>
              setSearch({ month: month ? null : new Date().toLocaleDateString('sv').slice(0, 7) })
            }
          >
            {t(month ? 'month.asCards' : 'month.asMonth')}
          </Button>
          <SaveSearchButton filter={{ ...shown.filter, month: undefined }} />
        </>
      }
    >
      <FilterBar
        filters={filters}
        totalCount={activities.totalCount}
        sort={
          !month && (
            <SortFilter
              options={options('sortField', sorts)}
              search={{ ...search, sortField: shown.sortField }}
            />
          )
        }
      >
        <TextFilter name="search" label={t('search')} value={search.search} />
      </FilterBar>
      <Correction typed={search.search} corrected={facets?.correctedSearch} />
      <SearchedStems value={facets?.stems ?? []}>
        {calendar}
        <Results
          totalCount={activities.totalCount}
          search={shown}
          empty={t('empty')}
          remedy={facets && <Widenings facets={facets} filters={filters} />}
        >
          {!month && (
            <CardGrid>
              {activities.nodes.map((activity) => (
                <ActivityCard key={activity.id} activity={activity} />
              ))}
            </CardGrid>
          )}
        </Results>
      </SearchedStems>
      <Box sx={{ alignSelf: 'end' }}>
        <EmbedButton search={search} />
      </Box>
    </Page>
  );
}
