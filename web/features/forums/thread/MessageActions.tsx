import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RecordSourceSelectorProxy } from 'relay-runtime';
import type { MessageActions_message$key } from '#web/__generated__/MessageActions_message.graphql.ts';
import type { MessageActionsDeleteMutation } from '#web/__generated__/MessageActionsDeleteMutation.graphql.ts';
import type { MessageActionsHideMutation } from '#web/__generated__/MessageActionsHideMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const ReportDialog = lazy(async () => ({
  default: (await import('../editor/ReportDialog.tsx')).ReportDialog,
}));

const fragment = graphql`
  fragment MessageActions_message on Message {
    id
    isHidden
    viewerCanDelete
    viewerCanReport
    viewerCanHide
  }
`;

const hideMutation = graphql`
  mutation MessageActionsHideMutation($input: MessageHideInput!) {
    messageHide(input: $input) {
      message {
        isHidden
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteMutation = graphql`
  mutation MessageActionsDeleteMutation($input: MessageDeleteInput!, $connections: [ID!]!) {
    messageDelete(input: $input) {
      deletedId @deleteEdge(connections: $connections)
      ...command_errors @relay(mask: false)
    }
  }
`;

function uncount(store: RecordSourceSelectorProxy, postId: string): void {
  const post = store.get(postId);
  const isDeleted = store.getRootField('messageDelete')?.getValue('deletedId');
  if (isDeleted) post?.setValue(Number(post.getValue('commentCount')) - 1, 'commentCount');
  if (isDeleted === post?.getValue('acceptedAnswerId')) post?.setValue(null, 'acceptedAnswerId');
}

const QUIET = { size: 'small', color: 'inherit' } as const;

export function MessageActions({
  message,
  afterDeletion,
  listedIn,
}: {
  message: MessageActions_message$key;
  afterDeletion?: string;
  /** The connection that a comment leaves when it is deleted. The rest of its thread stays as loaded. */
  listedIn?: { connectionId: string; postId: string };
}): ReactNode {
  const { t } = useTranslation('forums');
  const { id, isHidden, viewerCanDelete, viewerCanReport, viewerCanHide } = useFragment(
    fragment,
    message,
  );
  const [hide, isHiding] = useCommand<MessageActionsHideMutation>(hideMutation, {
    changesNothing: true,
  });
  const [remove, isRemoving] = useCommand<MessageActionsDeleteMutation>(deleteMutation, {
    success: t('deleted'),
    variables: { connections: listedIn ? [listedIn.connectionId] : [] },
    changesNothing: listedIn !== undefined,
    storeUpdates: () => ({ updater: (store) => listedIn && uncount(store, listedIn.postId) }),
    goTo: afterDeletion ? () => afterDeletion : undefined,
  });
  return (
    <>
      {viewerCanReport && !viewerCanHide && (
        <DialogButton {...QUIET} label={t('report.label')}>
          {(close) => <ReportDialog id={id} onClose={close} />}
        </DialogButton>
      )}
      {viewerCanHide && (
        <Button {...QUIET} loading={isHiding} onClick={() => hide({ id, isHidden: !isHidden })}>
          {t(isHidden ? 'show' : 'hide')}
        </Button>
      )}
      {viewerCanDelete && (
        <ConfirmButton
          size="small"
          color="error"
          label={t('delete')}
          warning={t(afterDeletion ? 'post.deleteWarning' : 'comment.deleteWarning')}
          loading={isRemoving}
          onConfirm={() => remove({ id })}
        />
      )}
    </>
  );
}
