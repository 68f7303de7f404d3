import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { REPORT_STATUSES } from '#domain/forums/vocabulary.ts';
import type { ReportsPageQuery } from '#web/__generated__/ReportsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { PickerFilter } from '#web/ui/lists/PickerFilter.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { communityPicker } from '../communities/communityPicker.ts';
import { ReportRow } from './ReportRow.tsx';
import type { reportsSearch } from './search.ts';

const query = graphql`
  query ReportsPageQuery(
    $filter: ReportFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    reports(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ReportRow_report
      }
    }
  }
`;

export function ReportsPage({
  queryRef,
  search,
}: ScreenProps<ReportsPageQuery, typeof reportsSearch>): ReactNode {
  const { t } = useTranslation(['forums', 'common']);
  const { options } = useLabels();
  const { reports } = usePreloadedQuery<ReportsPageQuery>(query, queryRef);
  return (
    <DashboardPage title={t('common:pages.reports')} intro={t('reports.intro')}>
      <Filters>
        <PickerFilter
          name="communityId"
          label={t('reports.community')}
          source={communityPicker({ scope: 'Moderated' })}
          value={search.communityId}
        />
        <ChoiceFilter
          name="status"
          label={t('common:status')}
          options={options('reportStatus', REPORT_STATUSES)}
          value={search.status}
        />
      </Filters>
      <Results totalCount={reports.totalCount} search={search} empty={t('reports.empty')}>
        <Rows>
          {reports.nodes.map((report) => (
            <ReportRow key={report.id} report={report} />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
