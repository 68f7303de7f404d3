import { Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ApplicantRow_enrollment$key } from '#web/__generated__/ApplicantRow_enrollment.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { EnrollmentChip } from './EnrollmentChip.tsx';
import { OrganiserActions } from './OrganiserActions.tsx';

const fragment = graphql`
  fragment ApplicantRow_enrollment on Enrollment {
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
  }
`;

export function ApplicantRow({
  enrollment,
}: {
  enrollment: ApplicantRow_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const data = useFragment(fragment, enrollment);
  const { applicant, file } = data;
  const line = (label: string, value: ReactNode): ReactNode =>
    value && (
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
        <b>{label}:</b> {value}
      </Typography>
    );
  return (
    <Row
      title={applicant ? `${applicant.name} ${applicant.surname}` : data.applicantEmail}
      details={[
        data.applicantEmail,
        applicant?.institution?.name,
        t('appliedOn', { date: formatDay(data.appliedAt) }),
      ]}
      status={<EnrollmentChip enrollment={data} />}
      actions={<OrganiserActions enrollment={data} />}
    >
      <div>
        {line(t('activity'), data.activity?.title)}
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
      </div>
    </Row>
  );
}
