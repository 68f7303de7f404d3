import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityDetails_activity$key } from '#web/__generated__/ActivityDetails_activity.graphql.ts';
import { ActivityLayout } from '#web/features/activities/ActivityLayout.tsx';
import { Hosts } from '#web/features/activities/Hosts.tsx';
import { BadgePanel } from '#web/features/badges/BadgePanel.tsx';
import { Timetable } from '#web/features/timetable/Timetable.tsx';
/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the fields go to the layout as a whole. */
import { PlainText } from '#web/ui/PlainText.tsx';

const fragment = graphql`
  fragment ActivityDetails_activity on Activity {
    id
    sdgs
    description
    learningOutcomes
    enrollmentConditions
    offerType
    participationMode
    location
    timeZone
    offerStartDate
    offerEndDate
    periodStartDate
    periodEndDate
    startTime
    endTime
    applicationFlow
    maximumEnrollments
    languages
    targetUsers
    offerFields
    keywords
    ectsCredits
    eqfLevel
    cancellationReason
    community {
      id
      name
    }
    institutions {
      name
    }
    coOrganisers {
      ...useFullName_user
    }
    thumbnailImage {
      url
    }
    additionalImage {
      url
    }
    badge {
      ...BadgePanel_badge
    }
    ...Hosts_activity
    ...Timetable_activity
  }
`;

interface ActivityDetailsProps {
  activity: ActivityDetails_activity$key;
  nextStep?: ReactNode;
  /** A way to reach the organisers. */
  contact?: ReactNode;
  /** Shown after the description. */
  children?: ReactNode;
}

/** An activity as the public sees it, which is also how an approver previews it. */
export function ActivityDetails({
  activity,
  nextStep,
  contact,
  children,
}: ActivityDetailsProps): ReactNode {
  const { t } = useTranslation('activities');
  const data = useFragment(fragment, activity);
  return (
    <>
      {data.cancellationReason && (
        <Alert severity="error">
          <AlertTitle>{t('cancel.notice')}</AlertTitle>
          <PlainText>{data.cancellationReason}</PlainText>
        </Alert>
      )}
      <ActivityLayout
        activity={data}
        imageUrl={(data.additionalImage ?? data.thumbnailImage)?.url}
        aside={
          <>
            {nextStep}
            <Hosts activity={data}>{contact}</Hosts>
          </>
        }
      >
        <Timetable activity={data} />
        {data.badge && <BadgePanel badge={data.badge} />}
        {children}
      </ActivityLayout>
    </>
  );
}
