/* oxlint-disable relay/unused-fields -- the bulk list reads the results. */
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enrollmentBulkEndpoints } from '#domain/enrollments/bulk.ts';
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';

const accept = graphql`
  mutation BulkDecisionsAcceptMutation($input: EnrollmentAcceptManyInput!) {
    enrollmentAcceptMany(input: $input) {
      outcome {
        rows {
          itemId
          error {
            code
            params
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const waitlist = graphql`
  mutation BulkDecisionsWaitlistMutation($input: EnrollmentWaitlistManyInput!) {
    enrollmentWaitlistMany(input: $input) {
      outcome {
        rows {
          itemId
          error {
            code
            params
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const reject = graphql`
  mutation BulkDecisionsRejectMutation($input: EnrollmentRejectManyInput!) {
    enrollmentRejectMany(input: $input) {
      outcome {
        rows {
          itemId
          error {
            code
            params
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const attendance = graphql`
  mutation BulkDecisionsAttendanceMutation($input: EnrollmentMarkAttendanceManyInput!) {
    enrollmentMarkAttendanceMany(input: $input) {
      outcome {
        rows {
          itemId
          error {
            code
            params
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function BulkDecisions(): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  return (
    <>
      <BulkButton variant="contained" label={t('accept.action')} mutation={accept} />
      <BulkButton label={t('waiting.action')} mutation={waitlist} warning={t('waiting.warning')} />
      <BulkButton
        label={t('attendance.participated')}
        mutation={attendance}
        input={{ participated: true }}
      />
      <BulkButton
        label={t('attendance.absent')}
        mutation={attendance}
        input={{ participated: false }}
      />
      <BulkButton
        color="error"
        label={t('common:review.reject')}
        mutation={reject}
        reason={{ schema: enrollmentBulkEndpoints.reject.input, isOptional: true }}
      />
    </>
  );
}
