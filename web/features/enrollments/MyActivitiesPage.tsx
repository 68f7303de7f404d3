import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { momentIn } from '#domain/platform/time.ts';
import type { MyActivitiesPageQuery } from '#web/__generated__/MyActivitiesPageQuery.graphql.ts';
import { formatDateRange, formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { useActivityFilters } from '../activities/useActivityFilters.ts';
import { PersonalFeedButton } from '../calendars/PersonalFeedButton.tsx';
import { Agenda } from '../home/Agenda.tsx';
import { NextMeeting } from '../timetable/NextMeeting.tsx';
import { ApplicantActions } from './ApplicantActions.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import { LabelledLine } from './LabelledLine.tsx';
import {
  type myActivitiesSearch,
  OWN_APPLICANT_STATUSES,
  OWN_OWNER_STATUSES,
  OWN_SORT_FIELDS,
} from './search.ts';
import { SentApplication } from './SentApplication.tsx';

const query = graphql`
  query MyActivitiesPageQuery(
    $filter: EnrollmentFilter
    $page: Int
    $pageSize: Int
    $sortField: EnrollmentSortField
    $sortDirection: SortDirection
    $isUnfiltered: Boolean = true
  ) @preloadable {
    ...Agenda_query @include(if: $isUnfiltered) @alias(as: "current")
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
        appliedAt
        offerExpiresAt
        reason
        answers {
          __typename
        }
        rejectionReason
        activity @required(action: THROW) {
          id
          title
          timeZone
          periodStartDate
          periodEndDate
          ...NextMeeting_activity
        }
        ...EnrollmentChip_enrollment
        ...SentApplication_enrollment
        ...ApplicantActions_enrollment
      }
    }
    ...PersonalFeedButton_query
  }
`;

export function MyActivitiesPage({
  queryRef,
  search,
}: ScreenProps<MyActivitiesPageQuery, typeof myActivitiesSearch>): ReactNode {
  const { t } = useTranslation(['enrollments', 'common', 'activities']);
  const { options } = useLabels();
  const data = usePreloadedQuery<MyActivitiesPageQuery>(query, queryRef);
  const { enrollments } = data;
  const filters = [
    {
      name: 'ownerStatuses',
      label: t('filters.ownerStatus'),
      value: search.ownerStatuses ?? [],
      options: OWN_OWNER_STATUSES.map((value) => ({ value, label: t(`ownerStatus.${value}`) })),
    },
    {
      name: 'applicantStatuses',
      label: t('filters.applicantStatus'),
      value: search.applicantStatuses ?? [],
      options: options('enrollmentStatus', OWN_APPLICANT_STATUSES),
    },
    ...useActivityFilters(search),
  ];
  return (
    <Page title={t('common:pages.myActivities')} actions={<PersonalFeedButton query={data} />}>
      {data.current && <Agenda query={data.current} />}
      <FilterBar
        filters={filters}
        totalCount={enrollments.totalCount}
        sort={<SortFilter options={options('sortField', OWN_SORT_FIELDS)} search={search} />}
      >
        <TextFilter
          name="titlePattern"
          label={t('activities:search')}
          value={search.titlePattern}
        />
      </FilterBar>
      <Results
        totalCount={enrollments.totalCount}
        search={search}
        empty={t('emptyOwn')}
        remedy={<Button href="/activities">{t('findMore')}</Button>}
      >
        <Rows>
          {enrollments.nodes.map((enrollment) => {
            const { id, activity, appliedAt, offerExpiresAt, reason, rejectionReason } = enrollment;
            return (
              <Row
                key={id}
                title={activity.title}
                href={`/activities/${activity.id}`}
                details={[
                  formatDateRange(activity.periodStartDate, activity.periodEndDate),
                  t('appliedOn', { date: formatDay(appliedAt) }),
                  offerExpiresAt &&
                    t('answerBy', { moment: momentIn(activity.timeZone, offerExpiresAt) }),
                ]}
                status={<EnrollmentChip enrollment={enrollment} />}
                actions={<ApplicantActions enrollment={enrollment} />}
              >
                <NextMeeting activity={activity} isCompact />
                <LabelledLine label={t('rejectionReason')}>{rejectionReason}</LabelledLine>
                {(reason || !!enrollment.answers?.length) && (
                  <details>
                    <Typography
                      component="summary"
                      variant="body2"
                      color="textSecondary"
                      sx={{ cursor: 'pointer', py: { xs: 1.5, sm: 0.5 } }}
                    >
                      {t('yourApplication')}
                    </Typography>
                    <SentApplication enrollment={enrollment} />
                  </details>
                )}
              </Row>
            );
          })}
        </Rows>
      </Results>
    </Page>
  );
}
