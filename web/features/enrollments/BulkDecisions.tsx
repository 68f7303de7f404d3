import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enrollmentBulkEndpoints } from '#domain/enrollments/bulk.ts';
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';
/* oxlint-disable relay/unused-fields -- the bulk list reads the results. */
import { Selection } from '#web/ui/lists/selection.tsx';

/** Spread it with `@relay(mask: false)`. */
export const outcomeFragment = graphql`
  fragment BulkDecisions_outcome on EnrollmentBulkOutcome {
    rows {
      itemId
      error {
        code
        params
      }
    }
  }
`;

/** More than a screen shows, so the organiser may not have looked at them all. */
const MANY = 20;

const accept = graphql`
  mutation BulkDecisionsAcceptMutation($input: EnrollmentAcceptManyInput!) {
    enrollmentAcceptMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const waitlist = graphql`
  mutation BulkDecisionsWaitlistMutation($input: EnrollmentWaitlistManyInput!) {
    enrollmentWaitlistMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const reject = graphql`
  mutation BulkDecisionsRejectMutation($input: EnrollmentRejectManyInput!) {
    enrollmentRejectMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const attendance = graphql`
  mutation BulkDecisionsAttendanceMutation($input: EnrollmentMarkAttendanceManyInput!) {
    enrollmentMarkAttendanceMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function BulkDecisions(): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const selected = use(Selection)?.selected ?? [];
  const enrolled = selected.filter(({ needsCare }) => needsCare).length;
  const counted = t('bulk.counted', { total: selected.length });
  const ifMany = selected.length > MANY ? counted : undefined;
  return (
    <>
      <BulkButton
        variant="contained"
        label={t('accept.action')}
        mutation={accept}
        warning={ifMany}
      />
      <BulkButton
        label={t('waiting.action')}
        mutation={waitlist}
        warning={`${counted} ${t('waiting.warning')}`}
      />
      <BulkButton
        label={t('attendance.participated')}
        mutation={attendance}
        warning={ifMany}
        input={{ participated: true }}
      />
      <BulkButton
        label={t('attendance.absent')}
        mutation={attendance}
        warning={ifMany}
        input={{ participated: false }}
      />
      <BulkButton
        color="error"
        label={t('common:review.reject')}
        mutation={reject}
        warning={enrolled > 0 ? `${counted} ${t('bulk.enrolled', { enrolled })}` : counted}
        reason={{ schema: enrollmentBulkEndpoints.reject.input, isOptional: true }}
      />
    </>
  );
}
