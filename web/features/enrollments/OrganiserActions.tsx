import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { enrollmentRejectInput } from '#domain/enrollments/inputs.ts';
import type { OrganiserActions_enrollment$key } from '#web/__generated__/OrganiserActions_enrollment.graphql.ts';
import type { OrganiserActionsAcceptMutation } from '#web/__generated__/OrganiserActionsAcceptMutation.graphql.ts';
import type { OrganiserActionsAttendanceMutation } from '#web/__generated__/OrganiserActionsAttendanceMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';
import { IssueDialog } from '../assertions/IssueDialog.tsx';

const fragment = graphql`
  fragment OrganiserActions_enrollment on Enrollment {
    id
    version
    state
    viewerCanAccept
    viewerCanReject
    viewerCanMarkParticipated
    viewerCanMarkAbsent
    viewerCanIssueAssertion
    assertion {
      id
    }
    ...IssueDialog_enrollment
  }
`;

const acceptMutation = graphql`
  mutation OrganiserActionsAcceptMutation($input: EnrollmentAcceptInput!) {
    enrollmentAccept(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const rejectMutation = graphql`
  mutation OrganiserActionsRejectMutation($input: EnrollmentRejectInput!) {
    enrollmentReject(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const attendanceMutation = graphql`
  mutation OrganiserActionsAttendanceMutation($input: EnrollmentMarkAttendanceInput!) {
    enrollmentMarkAttendance(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function OrganiserActions({
  enrollment,
}: {
  enrollment: OrganiserActions_enrollment$key;
}): ReactNode {
  const { t } = useTranslation(['enrollments', 'common', 'assertions']);
  const data = useFragment(fragment, enrollment);
  const input = { id: data.id, expectedVersion: data.version };
  const [accept, isAccepting] = useCommand<OrganiserActionsAcceptMutation>(acceptMutation, {
    success: t('accept.done'),
  });
  const [mark, isMarking] = useCommand<OrganiserActionsAttendanceMutation>(attendanceMutation, {
    success: t('attendance.done'),
  });
  const reject = t('common:review.reject');
  return (
    <>
      {data.viewerCanAccept && (
        <Button variant="contained" loading={isAccepting} onClick={() => accept(input)}>
          {t('accept.action')}
        </Button>
      )}
      {data.viewerCanMarkParticipated && (
        <Button
          variant="outlined"
          disabled={isMarking}
          onClick={() => mark({ ...input, participated: true })}
        >
          {t('attendance.participated')}
        </Button>
      )}
      {data.viewerCanIssueAssertion && (
        <DialogButton variant="contained" label={t('assertions:issue.action')}>
          {(close) => <IssueDialog enrollment={data} onClose={close} />}
        </DialogButton>
      )}
      {data.viewerCanMarkAbsent && (
        <Button disabled={isMarking} onClick={() => mark({ ...input, participated: false })}>
          {t('attendance.absent')}
        </Button>
      )}
      {data.viewerCanReject && (
        <DialogButton color="error" label={reject}>
          {(close) => (
            <ReasonDialog
              isOptional
              title={reject}
              warning={data.state === 'Enrolled' ? t('removesEnrolled') : undefined}
              mutation={rejectMutation}
              schema={enrollmentRejectInput}
              fixed={input}
              success={t('common:review.rejected')}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
      {data.assertion && <Button href={`/badge/${data.assertion.id}`}>{t('seeBadge')}</Button>}
    </>
  );
}
