import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ActivityPageQuery } from '#web/__generated__/ActivityPageQuery.graphql.ts';
import type { activitySearch } from '#web/features/activities/search.ts';
import { SimilarActivities } from '#web/features/activities/SimilarActivities.tsx';
import { Announcements } from '#web/features/announcements/Announcements.tsx';
import { AddToCalendarButton } from '#web/features/calendars/CalendarButtons.tsx';
import { AskButton } from '#web/features/enquiries/AskButton.tsx';
import { NextStep } from '#web/features/enrollments/NextStep.tsx';
import { SaveButton } from '#web/features/saves/SaveButton.tsx';
import { NextMeeting } from '#web/features/timetable/NextMeeting.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ShareButton } from '#web/ui/ShareButton.tsx';
import { ActivityDetails } from './ActivityDetails.tsx';

const query = graphql`
  query ActivityPageQuery($id: ID!) @preloadable {
    viewer {
      id
    }
    activity(id: $id) {
      id
      title
      shortDescription
      status
      viewerCanManage
      viewerCanKeepDoor
      viewerCanReadFeedback
      ...SaveButton_activity
      ...ActivityDetails_activity
      ...NextMeeting_activity
      ...NextStep_activity
      ...Announcements_activity
    }
    ...SimilarActivities_query
  }
`;

export function ActivityPage({
  queryRef,
  search,
}: ScreenProps<ActivityPageQuery, typeof activitySearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const data = usePreloadedQuery<ActivityPageQuery>(query, queryRef);
  const { viewer, activity } = data;
  if (!activity) return <NotFound />;
  const isPublic = activity.status === 'Approved';
  return (
    <Page
      title={activity.title}
      intro={activity.shortDescription}
      parents={[{ label: t('common:pages.activities'), href: '/activities' }]}
      actions={
        <>
          {isPublic && (
            <>
              <SaveButton activity={activity} isSignedIn={!!viewer} />
              <ShareButton title={activity.title} />
              <AddToCalendarButton activityId={activity.id} />
            </>
          )}
          {activity.viewerCanKeepDoor && !activity.viewerCanManage && (
            <Button variant="outlined" href={`/door/${activity.id}`}>
              {t('door')}
            </Button>
          )}
          {activity.viewerCanReadFeedback && !activity.viewerCanManage && (
            <Button variant="outlined" href={`/dashboard/activities/${activity.id}/feedback`}>
              {t('feedback')}
            </Button>
          )}
          {activity.viewerCanManage && (
            <Button variant="outlined" href={`/dashboard/activities/${activity.id}/view`}>
              {t('manage')}
            </Button>
          )}
        </>
      }
    >
      <ActivityDetails
        activity={activity}
        contact={
          isPublic &&
          !activity.viewerCanManage && (
            <AskButton activityId={activity.id} isSignedIn={!!viewer} opensAtOnce={search.ask} />
          )
        }
        nextStep={
          <>
            <NextMeeting activity={activity} />
            <NextStep activity={activity} isSignedIn={!!viewer} opensForm={search.apply} />
          </>
        }
      >
        <Announcements activity={activity} />
      </ActivityDetails>
      <SimilarActivities query={data} />
    </Page>
  );
}
