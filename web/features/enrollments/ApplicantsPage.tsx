import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ApplicantsPageQuery } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { BulkList } from '#web/ui/lists/BulkList.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ApplicantTableActions } from '../spreadsheets/ApplicantTableActions.tsx';
import { useFullName } from '../users/useFullName.ts';
import { ActivityDesk } from './ActivityDesk.tsx';
import { ApplicantRow } from './ApplicantRow.tsx';
import { BulkDecisions } from './BulkDecisions.tsx';
import type { applicantsSearch } from './search.ts';
import { useApplicantFilters } from './useApplicantFilters.ts';

const query = graphql`
  query ApplicantsPageQuery(
    $filter: EnrollmentFilter
    $page: Int
    $pageSize: Int
    $sortField: EnrollmentSortField
    $sortDirection: SortDirection
    $activityId: ID!
  ) @preloadable {
    activity(id: $activityId) {
      viewerCanManage
      ...ActivityDesk_activity
    }
    enrollments(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        version
        appliedAt
        activity {
          title
        }
        applicant {
          ...useFullName_user
        }
        ...ApplicantRow_enrollment
      }
    }
  }
`;

export function ApplicantsPage({
  queryRef,
  search,
}: ScreenProps<ApplicantsPageQuery, typeof applicantsSearch>): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const fullName = useFullName();
  const { options } = useLabels();
  const data = usePreloadedQuery<ApplicantsPageQuery>(query, queryRef);
  const {
    activity,
    enrollments: { nodes, totalCount },
  } = data;
  const sorts = [
    ...options('sortField', ['ApplicationDate', 'WaitingPosition']),
    ...(['ApplicantName', 'Name'] as const).map((value) => ({ value, label: t(`sort.${value}`) })),
  ];
  const filters = useApplicantFilters(search);
  // Places go to whoever applied first, or stands first in the waiting list when that is shown.
  const inTurn =
    search.sortField === 'WaitingPosition'
      ? nodes
      : nodes.toSorted((one, other) => one.appliedAt.localeCompare(other.appliedAt));
  const items = inTurn.map(({ id, version, applicant, activity: appliedTo }) => ({
    id,
    version,
    label: [applicant && fullName(applicant), !activity && appliedTo?.title]
      .filter(Boolean)
      .join(' · '),
  }));
  return (
    <DashboardPage
      title={t('common:pages.applicants')}
      intro={!activity && t('chooseActivity')}
      actions={<ApplicantTableActions list={queryRef.variables} />}
    >
      {activity?.viewerCanManage && <ActivityDesk activity={activity} />}
      <FilterBar
        filters={filters}
        totalCount={totalCount}
        sort={<SortFilter options={sorts} search={search} />}
      >
        <TextFilter
          name="userNamePattern"
          label={t('searchApplicant')}
          value={search.userNamePattern}
        />
      </FilterBar>
      <BulkList items={items} actions={<BulkDecisions />}>
        <Results totalCount={totalCount} search={search} empty={t('emptyApplicants')}>
          <Rows>
            {nodes.map((enrollment) => (
              <ApplicantRow key={enrollment.id} enrollment={enrollment} showsActivity={!activity} />
            ))}
          </Rows>
        </Results>
      </BulkList>
    </DashboardPage>
  );
}
