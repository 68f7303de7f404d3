import { Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { NextStep_activity$key } from '#web/__generated__/NextStep_activity.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { SignInButton } from '#web/ui/SignInButton.tsx';
import { Availability } from '../activities/Availability.tsx';
import { ApplicantActions } from './ApplicantActions.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';

const ApplyDialog = lazy(async () => ({
  default: (await import('./ApplyDialog.tsx')).ApplyDialog,
}));

const fragment = graphql`
  fragment NextStep_activity on Activity {
    applicationStatus
    viewerCanApply
    viewerEnrollment {
      offerExpiresAt
      rejectionReason
      ...EnrollmentChip_enrollment
      ...ApplicantActions_enrollment
    }
    ...Availability_activity
    ...ApplyDialog_activity
  }
`;

/** Where the viewer stands with an activity, and what they can do about it. */
export function NextStep({
  activity,
  isSignedIn,
}: {
  activity: NextStep_activity$key;
  isSignedIn: boolean;
}): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const data = useFragment(fragment, activity);
  const enrollment = data.viewerEnrollment;
  const takesApplications = data.applicationStatus === 'Open' || data.applicationStatus === 'Full';
  return (
    <Panel title={t(enrollment ? 'yourApplication' : 'takePart')}>
      {enrollment ? (
        <Actions>
          <EnrollmentChip enrollment={enrollment} />
        </Actions>
      ) : (
        <Availability activity={data} />
      )}
      {enrollment?.offerExpiresAt && (
        <Typography>
          {t('answerBy', { moment: formatMoment(enrollment.offerExpiresAt) })}
        </Typography>
      )}
      {enrollment?.rejectionReason && (
        <Typography>
          {t('common:review.reasonGiven', { reason: enrollment.rejectionReason })}
        </Typography>
      )}
      {enrollment && (
        <Actions>
          <ApplicantActions enrollment={enrollment} />
        </Actions>
      )}
      {!isSignedIn && takesApplications && <SignInButton label={t('apply.open')} />}
      {data.viewerCanApply && (
        <DialogButton label={t('apply.open')} variant="contained" size="large">
          {(close) => <ApplyDialog activity={data} onClose={close} />}
        </DialogButton>
      )}
    </Panel>
  );
}
