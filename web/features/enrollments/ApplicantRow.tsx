import { Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ApplicantRow_enrollment$key } from '#web/__generated__/ApplicantRow_enrollment.graphql.ts';
import { formatDay, formatMoment } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import { NotesButton } from './NotesButton.tsx';
import { OrganiserActions } from './OrganiserActions.tsx';
import { WaitingActions } from './WaitingActions.tsx';

const fragment = graphql`
  fragment ApplicantRow_enrollment on Enrollment {
    id
    state
    organiserNotes
    rejectionReason
    offerExpiresAt
    reason
    notes
    appliedAt
    applicantEmail
    file {
      name
      url
    }
    activity {
      title
      placesLeft
    }
    applicant {
      name
      surname
      institution {
        name
      }
    }
    ...EnrollmentChip_enrollment
    ...OrganiserActions_enrollment
    ...NotesButton_enrollment
    ...WaitingActions_enrollment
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
  const data = useFragment(fragment, enrollment);
  const { applicant, file } = data;
  const isUndecided = data.state === 'Applied' || data.state === 'Waiting';
  const line = (label: string, value: ReactNode): ReactNode =>
    value && (
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
        <b>{label}:</b> {value}
      </Typography>
    );
  return (
    <Row
      title={applicant ? `${applicant.name} ${applicant.surname}` : (data.applicantEmail ?? '')}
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
        {showsActivity && line(t('activity'), data.activity?.title)}
        {line(t('reason'), data.reason)}
        {line(t('notes'), data.notes)}
        {line(
          t('file'),
          file && (
            <Link component="a" href={file.url}>
              {file.name}
            </Link>
          ),
        )}
        {line(t('offerEnds'), data.offerExpiresAt && formatMoment(data.offerExpiresAt))}
        {line(t('rejectionReason'), data.rejectionReason)}
        {line(t('privateNotes.label'), data.organiserNotes)}
      </div>
      <Actions>
        <NotesButton enrollment={data} />
        <WaitingActions enrollment={data} />
      </Actions>
    </Row>
  );
}
