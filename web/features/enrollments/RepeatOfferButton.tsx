import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RepeatOfferButton_enrollment$key } from '#web/__generated__/RepeatOfferButton_enrollment.graphql.ts';
import type { RepeatOfferButtonMutation } from '#web/__generated__/RepeatOfferButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const fragment = graphql`
  fragment RepeatOfferButton_enrollment on Enrollment {
    state
    applicant {
      id
    }
    activity {
      id
      viewerCanInvite
    }
  }
`;

const mutation = graphql`
  mutation RepeatOfferButtonMutation($input: EnrollmentInviteInput!) {
    enrollmentInvite(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function RepeatOfferButton({
  enrollment,
}: {
  enrollment: RepeatOfferButton_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { state, applicant, activity } = useFragment(fragment, enrollment);
  const [invite, isInviting] = useCommand<RepeatOfferButtonMutation>(mutation, {
    success: t('invite.sentAgain'),
  });
  if ((state !== 'Offered' && state !== 'Expired') || !applicant || !activity?.viewerCanInvite)
    return null;
  return (
    <Button
      size="small"
      loading={isInviting}
      onClick={() => invite({ activityId: activity.id, userId: applicant.id, sendAgain: true })}
    >
      {t('invite.again')}
    </Button>
  );
}
