import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ResendInvitationButtonMutation } from '#web/__generated__/ResendInvitationButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const mutation = graphql`
  mutation ResendInvitationButtonMutation($input: UserResendInvitationInput!) {
    userResendInvitation(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ResendInvitationButton({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('users');
  const [resend, isSending] = useCommand<ResendInvitationButtonMutation>(mutation, {
    success: t('invite.sent'),
    changesNothing: true,
  });
  return (
    <Button variant="contained" loading={isSending} onClick={() => resend({ id })}>
      {t('invite.again')}
    </Button>
  );
}
