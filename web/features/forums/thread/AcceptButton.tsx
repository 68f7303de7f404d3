import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { AcceptButtonMutation } from '#web/__generated__/AcceptButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

/* oxlint-disable relay/unused-fields -- the thread reads them. */
const mutation = graphql`
  mutation AcceptButtonMutation($input: PostAcceptAnswerInput!) {
    postAcceptAnswer(input: $input) {
      post {
        acceptedAnswerId
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AcceptButton({
  postId,
  commentId,
  isAccepted,
}: {
  postId: string;
  commentId: string;
  isAccepted: boolean;
}): ReactNode {
  const { t } = useTranslation('forums');
  const [accept, isRunning] = useCommand<AcceptButtonMutation>(mutation, { changesNothing: true });
  return (
    <Button
      size="small"
      color="inherit"
      loading={isRunning}
      onClick={() => accept({ id: postId, commentId: isAccepted ? null : commentId })}
    >
      {t(isAccepted ? 'question.unaccept' : 'question.accept')}
    </Button>
  );
}
