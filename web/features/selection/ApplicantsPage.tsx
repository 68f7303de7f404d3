/* oxlint-disable relay/must-colocate-fragment-spreads -- the table reads the rows. */
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ApplicantsPageQuery } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { BulkList } from '#web/ui/lists/BulkList.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { FilterControl } from '#web/ui/lists/FilterControl.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { BulkHomeActions, BulkWaiveButton } from '../confirmations/BulkHomeActions.tsx';
import { ActivityDesk } from '../enrollments/ActivityDesk.tsx';
import { BulkDecisions } from '../enrollments/BulkDecisions.tsx';
import { QuotaCounters } from '../quotas/QuotaCounters.tsx';
import { AttendanceImportButton } from '../spreadsheets/AttendanceImportButton.tsx';
import { ApplicationsTable } from './ApplicationsTable.tsx';
import { Downloads } from './Downloads.tsx';
import { HomeTabs } from './HomeTabs.tsx';
import { MessageButton } from './MessageButton.tsx';
import { applicantsSearch, type StaffScope } from './search.ts';
import { toSelectable, useAllApplications } from './useAllApplications.ts';
import { useAnswerFilters } from './useAnswerFilters.ts';
import { useApplicantFilters } from './useApplicantFilters.ts';
import { Workspace } from './Workspace.tsx';

const query = graphql`
  query ApplicantsPageQuery(
    $filter: ApplicationFilter
    $page: Int
    $pageSize: Int
    $sortField: ApplicationSortField
    $sortDirection: SortDirection
    $activityId: ID!
  ) @preloadable {
    activity(id: $activityId) {
      id
      viewerCanManage
      hasCommittee
      needsHomeConfirmation
      questions {
        ...question_question @relay(mask: false)
      }
      ...Workspace_activity
      ...ActivityDesk_activity
      ...QuotaCounters_activity
    }
    enrollments: applications(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        ...useAllApplications_enrollment @relay(mask: false)
        ...applicationRow_enrollments
      }
    }
  }
`;

const TITLES = {
  Managed: 'applicants',
  HomeStudents: 'ourStudents',
  Reviewing: 'reviews',
} as const;

/** Applications as the staff of one side see them: the organisers, the home university or the committee. */
export function ApplicantsPage({
  queryRef,
  search,
}: ScreenProps<ApplicantsPageQuery, typeof applicantsSearch>): ReactNode {
  const { t } = useTranslation(['enrollments', 'selection', 'common']);
  const { activity, enrollments } = usePreloadedQuery<ApplicantsPageQuery>(query, queryRef);
  const [{ nodes, totalCount }, list] = [enrollments, queryRef.variables];
  const scope = list.filter?.scope as StaffScope;
  const run = scope === 'Managed' && activity?.viewerCanManage ? activity : null;
  const questions =
    activity?.questions.filter(({ isSensitive }) => run !== null || !isSensitive) ?? [];
  const showsScores = scope === 'Reviewing' || !!run?.hasCommittee;
  const filters = [
    // In a workspace the activity is the page, which clearing the filters must not leave.
    ...useApplicantFilters(search, scope).filter(({ name }) => !run || name !== 'activityId'),
    ...useAnswerFilters(search, questions, showsScores),
  ];
  const matching = useAllApplications(list, totalCount);

  const table = (
    <ApplicationsTable
      enrollments={nodes}
      totalCount={totalCount}
      search={search}
      scope={scope}
      showsActivity={!activity}
      showsScores={showsScores}
      questions={questions.filter(({ key }) => search.columns?.includes(key))}
    />
  );
  const decisions =
    scope === 'HomeStudents' ? (
      <BulkHomeActions />
    ) : (
      <>
        <BulkDecisions />
        {run?.needsHomeConfirmation && <BulkWaiveButton />}
        {run && <MessageButton activityId={run.id} />}
      </>
    );
  const content = (
    <>
      <FilterBar filters={filters} totalCount={totalCount}>
        <TextFilter
          name="userNamePattern"
          label={t('searchApplicant')}
          value={search.userNamePattern}
        />
        {questions.length > 0 && (
          <FilterControl
            filter={{
              name: 'columns',
              label: t('selection:columns.choose'),
              value: search.columns ?? [],
              options: questions.map(({ key, label }) => ({ value: key, label })),
            }}
          />
        )}
      </FilterBar>
      {scope === 'Reviewing' ? (
        table
      ) : (
        <BulkList items={toSelectable(nodes, list)} matching={matching} actions={decisions}>
          {table}
        </BulkList>
      )}
    </>
  );
  const actions = (
    <>
      <Downloads list={list} />
      {scope === 'Managed' && <AttendanceImportButton />}
    </>
  );

  return run ? (
    <Workspace activity={run} tab="applicants" actions={actions}>
      <ActivityDesk activity={run}>
        <QuotaCounters activity={run} />
      </ActivityDesk>
      {content}
    </Workspace>
  ) : (
    <DashboardPage
      title={t(`common:pages.${TITLES[scope]}`)}
      intro={t(`selection:intros.${scope}`)}
      actions={actions}
    >
      {scope === 'HomeStudents' && <HomeTabs tab="applications" />}
      {content}
    </DashboardPage>
  );
}
