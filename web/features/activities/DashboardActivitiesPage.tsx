import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { DashboardActivitiesPageQuery } from '#web/__generated__/DashboardActivitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { CatalogueImportDialog } from '../spreadsheets/CatalogueImportDialog.tsx';
import { ActivitiesTable } from './ActivitiesTable.tsx';
import type { dashboardSearch } from './search.ts';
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
        ...ActivitiesTable_activities
      }
    }
  }
`;

/** Both dashboard lists: the activities that the viewer runs, and those that await their decision. */
export function DashboardActivitiesPage({
  queryRef,
  search,
}: ScreenProps<DashboardActivitiesPageQuery, typeof dashboardSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common', 'spreadsheets']);
  const { site, activities } = usePreloadedQuery<DashboardActivitiesPageQuery>(query, queryRef);
  const filters = useActivityFilters(search, 'All');
  const isManaging = queryRef.variables.filter?.scope === 'Managed';
  const title = t(
    isManaging ? 'common:pages.activitiesDashboard' : 'common:pages.pendingActivities',
  );
  return (
    <DashboardPage
      title={title}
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
      <FilterBar filters={filters} totalCount={activities.totalCount}>
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
      </FilterBar>
      <ActivitiesTable
        activities={activities.nodes}
        label={title}
        totalCount={activities.totalCount}
        search={search}
        empty={t(isManaging ? 'empty' : 'common:review.empty')}
      />
    </DashboardPage>
  );
}
