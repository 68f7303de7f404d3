import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { momentIn } from '#domain/platform/time.ts';
import type { ApplicantRow_enrollment$key } from '#web/__generated__/ApplicantRow_enrollment.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { useFullName } from '../users/useFullName.ts';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import { LabelledLine } from './LabelledLine.tsx';
import { NotesButton } from './NotesButton.tsx';
import { OrganiserActions } from './OrganiserActions.tsx';
import { RepeatOfferButton } from './RepeatOfferButton.tsx';
import { SentApplication } from './SentApplication.tsx';
import { WaitingActions } from './WaitingActions.tsx';

const fragment = graphql`
  fragment ApplicantRow_enrollment on Enrollment {
    id
    state
    organiserNotes
    rejectionReason
    offerExpiresAt
    appliedAt
    applicantEmail
    activity {
      title
      placesLeft
      timeZone
    }
    applicant {
      ...useFullName_user
      institution {
        name
      }
    }
    ...EnrollmentChip_enrollment
    ...SentApplication_enrollment
    ...OrganiserActions_enrollment
    ...NotesButton_enrollment
    ...WaitingActions_enrollment
    ...RepeatOfferButton_enrollment
  }
`;

export function ApplicantRow({
  enrollment,
  showsActivity,
}: {
  showsActivity: boolean;
  enrollment: ApplicantRow_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const fullName = useFullName();
  const data = useFragment(fragment, enrollment);
  const { applicant } = data;
  const isUndecided = data.state === 'Applied' || data.state === 'Waiting';
  return (
    <Row
      title={applicant ? fullName(applicant) : (data.applicantEmail ?? '')}
      selectId={data.id}
      details={[
        data.applicantEmail,
        applicant?.institution?.name,
        t('appliedOn', { date: formatDay(data.appliedAt) }),
        isUndecided && data.activity?.placesLeft === 0 && t('noPlaceFree'),
      ]}
      status={<EnrollmentChip enrollment={data} />}
      actions={<OrganiserActions enrollment={data} />}
    >
      <div>
        <LabelledLine label={t('activity')}>{showsActivity && data.activity?.title}</LabelledLine>
        <SentApplication enrollment={data} />
        <LabelledLine label={t('offerEnds')}>
          {data.offerExpiresAt &&
            data.activity &&
            momentIn(data.activity.timeZone, data.offerExpiresAt)}
        </LabelledLine>
        <LabelledLine label={t('rejectionReason')}>{data.rejectionReason}</LabelledLine>
        <LabelledLine label={t('privateNotes.label')}>{data.organiserNotes}</LabelledLine>
      </div>
      <Actions>
        <NotesButton enrollment={data} />
        <WaitingActions enrollment={data} />
        <RepeatOfferButton enrollment={data} />
      </Actions>
    </Row>
  );
}
