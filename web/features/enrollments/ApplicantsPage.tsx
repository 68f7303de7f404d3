import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { ENROLLMENT_STATUSES } from '#domain/enrollments/vocabulary.ts';
import type { ApplicantsPageQuery } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter, Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ApplicantRow } from './ApplicantRow.tsx';
import type { applicantsSearch } from './search.ts';

const query = graphql`
  query ApplicantsPageQuery(
    $filter: EnrollmentFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    enrollments(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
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
  const { options } = useLabels();
  const setSearch = useSetSearch();
  const { enrollments } = usePreloadedQuery<ApplicantsPageQuery>(query, queryRef);
  return (
    <DashboardPage
      title={t('common:pages.applicants')}
      actions={
        search.activityId && (
          <Chip label={t('oneActivity')} onDelete={() => setSearch({ activityId: null })} />
        )
      }
    >
      <Filters>
        <TextFilter
          name="userNamePattern"
          label={t('searchApplicant')}
          value={search.userNamePattern}
        />
        <TextFilter
          name="activityNamePattern"
          label={t('searchActivity')}
          value={search.activityNamePattern}
        />
        <ChoiceFilter
          name="applicantStatuses"
          label={t('common:status')}
          options={options('enrollmentStatus', ENROLLMENT_STATUSES)}
          value={search.applicantStatuses ?? []}
        />
      </Filters>
      <Results totalCount={enrollments.totalCount} search={search} empty={t('emptyApplicants')}>
        <Rows>
          {enrollments.nodes.map((enrollment) => (
            <ApplicantRow key={enrollment.id} enrollment={enrollment} />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
