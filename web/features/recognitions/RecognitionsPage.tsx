import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { RECOGNITION_STATUSES } from '#domain/results/vocabulary.ts';
import type { RecognitionsPageQuery } from '#web/__generated__/RecognitionsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { BulkList } from '#web/ui/lists/BulkList.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { activityPicker } from '../activities/activityPicker.ts';
import { HomeTabs } from '../selection/HomeTabs.tsx';
import { TableDownloads } from '../spreadsheets/TableDownloads.tsx';
import { BulkRecognition } from './BulkRecognition.tsx';
import { RecognitionsTable } from './RecognitionsTable.tsx';
import type { recognitionsSearch } from './search.ts';
import { toSelectable, useAllResults } from './useAllResults.ts';

const query = graphql`
  query RecognitionsPageQuery(
    $filter: ResultFilter
    $page: Int
    $pageSize: Int
    $sortField: ResultSortField
    $sortDirection: SortDirection
  ) @preloadable {
    results(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        ...useAllResults_enrollment @relay(mask: false)
        ...RecognitionsTable_enrollments
      }
    }
  }
`;

/* oxlint-disable relay/unused-fields -- the buttons read the address. */
const exportMutation = graphql`
  mutation RecognitionsPageExportMutation($input: RecognitionExportInput!) {
    recognitionExport(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

/** The released results of the viewer's university's students, at every host. */
export function RecognitionsPage({
  queryRef,
  search,
}: ScreenProps<RecognitionsPageQuery, typeof recognitionsSearch>): ReactNode {
  const { t } = useTranslation(['results', 'common']);
  const { nodes, totalCount } = usePreloadedQuery<RecognitionsPageQuery>(query, queryRef).results;
  const { filter, sortField, sortDirection } = queryRef.variables;
  const matching = useAllResults(filter, totalCount);
  const filters = [
    {
      name: 'activityId',
      label: t('columns.activity'),
      value: search.activityId,
      picker: activityPicker({ scope: 'All', status: 'Approved' }),
      isProminent: true,
    },
    {
      name: 'recognitions',
      label: t('columns.recognition'),
      value: search.recognitions ?? [],
      options: RECOGNITION_STATUSES.map((value) => ({
        value,
        label: t(`recognition.status.${value}`),
      })),
      isProminent: true,
    },
  ];
  return (
    <DashboardPage
      title={t('common:pages.ourStudents')}
      intro={t('recognition.intro')}
      actions={
        <TableDownloads mutation={exportMutation} list={{ ...filter, sortField, sortDirection }} />
      }
    >
      <HomeTabs tab="results" />
      <FilterBar filters={filters} totalCount={totalCount}>
        <TextFilter
          name="userNamePattern"
          label={t('recognition.search')}
          value={search.userNamePattern}
        />
      </FilterBar>
      <BulkList items={toSelectable(nodes)} matching={matching} actions={<BulkRecognition />}>
        <RecognitionsTable enrollments={nodes} totalCount={totalCount} search={search} />
      </BulkList>
    </DashboardPage>
  );
}
