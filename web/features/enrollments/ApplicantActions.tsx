import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ApplicantActions_enrollment$key } from '#web/__generated__/ApplicantActions_enrollment.graphql.ts';
import type { ApplicantActionsConfirmMutation } from '#web/__generated__/ApplicantActionsConfirmMutation.graphql.ts';
import type { ApplicantActionsDeclineMutation } from '#web/__generated__/ApplicantActionsDeclineMutation.graphql.ts';
import type { ApplicantActionsWithdrawMutation } from '#web/__generated__/ApplicantActionsWithdrawMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { AnswerButtons } from './AnswerButtons.tsx';

const ConfirmInvitationDialog = lazy(async () => ({
  default: (await import('./ConfirmInvitationDialog.tsx')).ConfirmInvitationDialog,
}));

const fragment = graphql`
  fragment ApplicantActions_enrollment on Enrollment {
    id
    version
    acceptedTerms
    state
    viewerCanConfirm
    viewerCanDecline
    viewerCanWithdraw
    viewerCanGiveFeedback
    activity {
      id
      cancelledAt
    }
    assertion {
      id
    }
    ...AnswerButtons_enrollment
  }
`;

const confirmMutation = graphql`
  mutation ApplicantActionsConfirmMutation($input: EnrollmentConfirmInput!) {
    enrollmentConfirm(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const declineMutation = graphql`
  mutation ApplicantActionsDeclineMutation($input: EnrollmentDeclineInput!) {
    enrollmentDecline(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const withdrawMutation = graphql`
  mutation ApplicantActionsWithdrawMutation($input: EnrollmentWithdrawInput!) {
    enrollmentWithdraw(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** What someone can do with their own application. */
export function ApplicantActions({
  enrollment,
}: {
  enrollment: ApplicantActions_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const data = useFragment(fragment, enrollment);
  const input = { id: data.id, expectedVersion: data.version };
  const [confirm, isConfirming] = useCommand<ApplicantActionsConfirmMutation>(confirmMutation, {
    success: t('confirm.done'),
  });
  const [decline, isDeclining] = useCommand<ApplicantActionsDeclineMutation>(declineMutation, {
    success: t('decline.done'),
  });
  const [withdraw, isWithdrawing] = useCommand<ApplicantActionsWithdrawMutation>(withdrawMutation, {
    success: t('withdraw.done'),
  });
  return (
    <>
      {data.viewerCanConfirm && !data.acceptedTerms && (
        <DialogButton variant="contained" label={t('confirm.action')}>
          {(close) => <ConfirmInvitationDialog offer={input} onClose={close} />}
        </DialogButton>
      )}
      {data.viewerCanConfirm && data.acceptedTerms && (
        <Button variant="contained" loading={isConfirming} onClick={() => confirm(input)}>
          {t('confirm.action')}
        </Button>
      )}
      {data.state === 'Enrolled' && !data.activity?.cancelledAt && (
        <Button variant="outlined" href={`/myActivities/${data.activity?.id}/ticket`}>
          {t('ticket')}
        </Button>
      )}
      <AnswerButtons enrollment={data} />
      {data.viewerCanDecline && (
        <ConfirmButton
          color="error"
          label={t('decline.action')}
          warning={t('givesUpPlace')}
          loading={isDeclining}
          onConfirm={() => decline(input)}
        />
      )}
      {data.viewerCanWithdraw && !data.activity?.cancelledAt && (
        <ConfirmButton
          color="error"
          label={t('withdraw.action')}
          warning={t('givesUpPlace')}
          loading={isWithdrawing}
          onConfirm={() => withdraw(input)}
        />
      )}
      {data.viewerCanGiveFeedback && (
        <Button variant="outlined" href={`/myActivities/${data.activity?.id}/feedback`}>
          {t('giveFeedback')}
        </Button>
      )}
      {data.assertion && (
        <Button variant="outlined" href={`/badge/${data.assertion.id}`}>
          {t('seeBadge')}
        </Button>
      )}
    </>
  );
}
