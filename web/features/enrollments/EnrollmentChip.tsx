import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { CANDIDATE_STATES, type EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { EnrollmentChip_enrollment$key } from '#web/__generated__/EnrollmentChip_enrollment.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { StatusChip, type Tone } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment EnrollmentChip_enrollment on Enrollment {
    state
    waitingPosition
    homeConfirmation {
      status
    }
    activity {
      cancelledAt
    }
  }
`;

const TONES: Partial<Record<EnrollmentState, Tone>> = {
  Applied: 'warning',
  Waiting: 'warning',
  Offered: 'info',
  Enrolled: 'success',
  Participated: 'success',
  Awarded: 'primary',
  Rejected: 'error',
};

const CONFIRMATION_TONES = {
  Pending: 'warning',
  Confirmed: 'success',
  Refused: 'error',
  Waived: 'default',
} as const;

/** These would read as a place, or as a verdict on the applicant. */
const OVERTAKEN_BY_CANCELLATION: readonly string[] = ['Enrolled', 'Expired', 'NotSelected'];

export function EnrollmentChip({
  enrollment,
}: {
  enrollment: EnrollmentChip_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { label } = useLabels();
  const { state, waitingPosition, homeConfirmation, activity } = useFragment(fragment, enrollment);
  if (activity?.cancelledAt && OVERTAKEN_BY_CANCELLATION.includes(state))
    return <StatusChip label={t('cancelled')} tone="error" />;
  const word = CANDIDATE_STATES.includes(state) && homeConfirmation?.status;
  return (
    <>
      <StatusChip label={t(`state.${state}`, { position: waitingPosition })} tone={TONES[state]} />
      {word && (
        <StatusChip label={label('confirmationStatus', word)} tone={CONFIRMATION_TONES[word]} />
      )}
    </>
  );
}
