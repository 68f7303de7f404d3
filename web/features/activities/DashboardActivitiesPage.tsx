import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { DashboardActivitiesPageQuery } from '#web/__generated__/DashboardActivitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { CatalogueImportDialog } from '../spreadsheets/CatalogueImportDialog.tsx';
import { ActivityRow } from './ActivityRow.tsx';
import { type dashboardSearch, FINDER_SORT_FIELDS } from './search.ts';
import { useActivityFilters } from './useActivityFilters.ts';

const query = graphql`
  query DashboardActivitiesPageQuery(
    $filter: ActivityFilter
    $page: Int
    $pageSize: Int
    $sortField: ActivitySortField
    $sortDirection: SortDirection
  ) @preloadable {
    site {
      viewerCanCreateActivities
    }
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
        ...ActivityRow_activity
      }
    }
    ...useActivityFilters_query
  }
`;

/** Both dashboard lists: the activities that the viewer runs, and those that await their decision. */
export function DashboardActivitiesPage({
  queryRef,
  search,
}: ScreenProps<DashboardActivitiesPageQuery, typeof dashboardSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common', 'spreadsheets']);
  const { options } = useLabels();
  const data = usePreloadedQuery<DashboardActivitiesPageQuery>(query, queryRef);
  const { site, activities } = data;
  const filters = useActivityFilters(data, search, 'All');
  const isManaging = queryRef.variables.filter?.scope === 'Managed';
  return (
    <DashboardPage
      title={t(isManaging ? 'common:pages.activitiesDashboard' : 'common:pages.pendingActivities')}
      actions={
        isManaging &&
        site?.viewerCanCreateActivities && (
          <>
            <DialogButton label={t('spreadsheets:catalogue.title')}>
              {(close) => <CatalogueImportDialog onClose={close} />}
            </DialogButton>
            <Button variant="contained" href="/dashboard/activities/create">
              {t('create')}
            </Button>
          </>
        )
      }
    >
      <FilterBar
        filters={filters}
        totalCount={activities.totalCount}
        sort={<SortFilter options={options('sortField', FINDER_SORT_FIELDS)} search={search} />}
      >
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
      </FilterBar>
      <Results
        totalCount={activities.totalCount}
        search={search}
        empty={t(isManaging ? 'empty' : 'common:review.empty')}
      >
        <Rows>
          {activities.nodes.map((activity) => (
            <ActivityRow key={activity.id} activity={activity} />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
