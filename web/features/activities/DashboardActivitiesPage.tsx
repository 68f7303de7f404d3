import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { ACTIVITY_STATUSES } from '#domain/activities/vocabulary.ts';
import type { DashboardActivitiesPageQuery } from '#web/__generated__/DashboardActivitiesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter, Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ActivityRow } from './ActivityRow.tsx';
import type { dashboardSearch } from './search.ts';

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
  }
`;

/** Both dashboard lists: the activities that the viewer runs, and those that await their decision. */
export function DashboardActivitiesPage({
  queryRef,
  search,
}: ScreenProps<DashboardActivitiesPageQuery, typeof dashboardSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const { site, activities } = usePreloadedQuery<DashboardActivitiesPageQuery>(query, queryRef);
  const isManaging = queryRef.variables.filter?.scope === 'Managed';
  return (
    <DashboardPage
      title={t(isManaging ? 'common:pages.activitiesDashboard' : 'common:pages.pendingActivities')}
      actions={
        isManaging &&
        site?.viewerCanCreateActivities && (
          <Button variant="contained" href="/dashboard/activities/create">
            {t('create')}
          </Button>
        )
      }
    >
      <Filters>
        <TextFilter name="titlePattern" label={t('search')} value={search.titlePattern} />
        {isManaging && (
          <ChoiceFilter
            name="status"
            label={t('common:status')}
            options={options('approval', ACTIVITY_STATUSES)}
            value={search.status}
            isOptional
          />
        )}
      </Filters>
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
