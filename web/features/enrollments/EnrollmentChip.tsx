import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import type { EnrollmentChip_enrollment$key } from '#web/__generated__/EnrollmentChip_enrollment.graphql.ts';
import { StatusChip, type Tone } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment EnrollmentChip_enrollment on Enrollment {
    state
    waitingPosition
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

export function EnrollmentChip({
  enrollment,
}: {
  enrollment: EnrollmentChip_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { state, waitingPosition } = useFragment(fragment, enrollment);
  return (
    <StatusChip label={t(`state.${state}`, { position: waitingPosition })} tone={TONES[state]} />
  );
}
