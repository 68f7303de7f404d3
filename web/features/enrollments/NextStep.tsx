import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { momentIn } from '#domain/platform/time.ts';
import type { NextStep_activity$key } from '#web/__generated__/NextStep_activity.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Availability } from '../activities/Availability.tsx';
import { ApplicantActions } from './ApplicantActions.tsx';
import { ApplyButton } from './ApplyButton.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import { WhoMayApply } from './WhoMayApply.tsx';

const fragment = graphql`
  fragment NextStep_activity on Activity {
    joinEmailBodyOverride
    timeZone
    cancelledAt
    viewerEnrollment {
      state
      offerExpiresAt
      rejectionReason
      homeConfirmation {
        status
        reason
      }
      ...EnrollmentChip_enrollment
      ...ApplicantActions_enrollment
    }
    ...Availability_activity
    ...WhoMayApply_activity
    ...ApplyButton_activity
  }
`;

const REAPPLYING: readonly string[] = ['Withdrawn', 'Declined', 'Expired'];

interface NextStepProps {
  activity: NextStep_activity$key;
  isSignedIn: boolean;
  opensForm?: boolean;
}

/** Where the viewer stands with an activity, and what they can do about it. */
export function NextStep({ activity, isSignedIn, opensForm }: NextStepProps): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const data = useFragment(fragment, activity);
  const enrollment = data.viewerEnrollment;
  const state = enrollment?.state;
  const word = enrollment?.homeConfirmation;
  const reason = enrollment?.rejectionReason ?? (word?.status === 'Refused' ? word.reason : null);
  return (
    <Panel title={t(enrollment ? 'yourApplication' : 'takePart')} isPressing={!!enrollment}>
      {enrollment ? (
        <Actions>
          <EnrollmentChip enrollment={enrollment} />
        </Actions>
      ) : (
        <Availability activity={data} />
      )}
      {(state === 'Applied' || state === 'Waiting') && (
        <Typography>
          {t(
            word?.status === 'Pending' || word?.status === 'Refused'
              ? `whatNext.home${word.status}`
              : `whatNext.${state}`,
          )}
        </Typography>
      )}
      {state === 'Enrolled' && !data.cancelledAt && data.joinEmailBodyOverride && (
        <Alert severity="info">
          <PlainText>{data.joinEmailBodyOverride}</PlainText>
        </Alert>
      )}
      {enrollment?.offerExpiresAt && (
        <Typography>
          {t('answerBy', { moment: momentIn(data.timeZone, enrollment.offerExpiresAt) })}
        </Typography>
      )}
      {reason && (
        <Typography>
          <PlainText>{t('common:review.reasonGiven', { reason })}</PlainText>
        </Typography>
      )}
      {enrollment && (
        <Actions>
          <ApplicantActions enrollment={enrollment} />
        </Actions>
      )}
      <ApplyButton activity={data} isSignedIn={isSignedIn} opensAtOnce={opensForm} />
      {(!enrollment || REAPPLYING.includes(enrollment.state)) && <WhoMayApply activity={data} />}
    </Panel>
  );
}
