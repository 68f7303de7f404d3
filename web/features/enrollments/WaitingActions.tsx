import ArrowDownwardIcon from '@mui/icons-material/ArrowDownward';
import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import VerticalAlignTopIcon from '@mui/icons-material/VerticalAlignTop';
import { IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { WaitingActions_enrollment$key } from '#web/__generated__/WaitingActions_enrollment.graphql.ts';
import type { WaitingActionsReorderMutation } from '#web/__generated__/WaitingActionsReorderMutation.graphql.ts';
import type { WaitingActionsWaitlistMutation } from '#web/__generated__/WaitingActionsWaitlistMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const fragment = graphql`
  fragment WaitingActions_enrollment on Enrollment {
    id
    version
    waitingPosition
    viewerCanWaitlist
    viewerCanReorder
  }
`;

const waitlistMutation = graphql`
  mutation WaitingActionsWaitlistMutation($input: EnrollmentWaitlistInput!) {
    enrollmentWaitlist(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const reorderMutation = graphql`
  mutation WaitingActionsReorderMutation($input: EnrollmentReorderInput!) {
    enrollmentReorder(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Puts an applicant on the waiting list, or moves them within it. */
export function WaitingActions({
  enrollment,
}: {
  enrollment: WaitingActions_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { id, version, waitingPosition, viewerCanWaitlist, viewerCanReorder } = useFragment(
    fragment,
    enrollment,
  );
  const input = { id, expectedVersion: version };
  const [waitlist, isWaitlisting] = useCommand<WaitingActionsWaitlistMutation>(waitlistMutation, {
    success: t('waiting.done'),
  });
  const [reorder] = useCommand<WaitingActionsReorderMutation>(reorderMutation);

  if (viewerCanWaitlist)
    return (
      <ConfirmButton
        size="small"
        label={t('waiting.action')}
        warning={t('waiting.warning')}
        loading={isWaitlisting}
        onConfirm={() => waitlist(input)}
      />
    );
  if (!viewerCanReorder || !waitingPosition) return null;
  const move = (label: string, position: number, icon: ReactNode): ReactNode => (
    <IconButton
      size="small"
      aria-label={label}
      title={label}
      disabled={position < 1 || position === waitingPosition}
      onClick={() => reorder({ ...input, position })}
    >
      {icon}
    </IconButton>
  );
  return (
    <>
      {move(t('waiting.first'), 1, <VerticalAlignTopIcon />)}
      {move(t('waiting.up'), waitingPosition - 1, <ArrowUpwardIcon />)}
      {move(t('waiting.down'), waitingPosition + 1, <ArrowDownwardIcon />)}
    </>
  );
}
