import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { MyActivitiesPageQuery } from '#web/__generated__/MyActivitiesPageQuery.graphql.ts';
import { formatDateRange, formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ApplicantActions } from './ApplicantActions.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import type { myActivitiesSearch } from './search.ts';

const query = graphql`
  query MyActivitiesPageQuery(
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
        appliedAt
        activity @required(action: THROW) {
          id
          title
          periodStartDate
          periodEndDate
        }
        ...EnrollmentChip_enrollment
        ...ApplicantActions_enrollment
      }
    }
  }
`;

export function MyActivitiesPage({
  queryRef,
  search,
}: ScreenProps<MyActivitiesPageQuery, typeof myActivitiesSearch>): ReactNode {
  const { t } = useTranslation(['enrollments', 'common', 'activities']);
  const { enrollments } = usePreloadedQuery<MyActivitiesPageQuery>(query, queryRef);
  return (
    <Page
      title={t('common:pages.myActivities')}
      actions={
        <Button variant="outlined" href="/activities">
          {t('findMore')}
        </Button>
      }
    >
      <Filters>
        <TextFilter
          name="titlePattern"
          label={t('activities:search')}
          value={search.titlePattern}
        />
      </Filters>
      <Results totalCount={enrollments.totalCount} search={search} empty={t('emptyOwn')}>
        <Rows>
          {enrollments.nodes.map((enrollment) => {
            const { id, activity, appliedAt } = enrollment;
            return (
              <Row
                key={id}
                title={activity.title}
                href={`/activities/${activity.id}`}
                details={[
                  formatDateRange(activity.periodStartDate, activity.periodEndDate),
                  t('appliedOn', { date: formatDay(appliedAt) }),
                ]}
                status={<EnrollmentChip enrollment={enrollment} />}
                actions={<ApplicantActions enrollment={enrollment} />}
              />
            );
          })}
        </Rows>
      </Results>
    </Page>
  );
}
