import { Card, ListItemButton, ListItemText, Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ForumList_community$key } from '#web/__generated__/ForumList_community.graphql.ts';
import type { ForumListDeleteMutation } from '#web/__generated__/ForumListDeleteMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';

const ForumDialog = lazy(async () => ({
  default: (await import('./editor/ForumDialog.tsx')).ForumDialog,
}));

const fragment = graphql`
  fragment ForumList_community on Community {
    id
    viewerCanManage
    # A community may have no more.
    forums(first: 20) {
      nodes {
        id
        version
        name
        description
        postCount
        viewerCanEdit
        viewerCanDelete
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation ForumListDeleteMutation($input: ForumDeleteInput!) {
    forumDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ForumList({
  community,
  forumId,
}: {
  community: ForumList_community$key;
  forumId?: string;
}): ReactNode {
  const { t } = useTranslation('forums');
  const { id: communityId, viewerCanManage, forums } = useFragment(fragment, community);
  const home = `/community/${communityId}?tab=forum`;
  const [remove, isRemoving] = useCommand<ForumListDeleteMutation>(deleteMutation, {
    success: t('forum.deleted'),
    goTo: () => home,
  });
  const current = forums?.nodes.find(({ id }) => id === forumId);
  return (
    <>
      <Card component="nav" aria-label={t('forum.list')} sx={{ py: 1 }}>
        <ListItemButton href={home} selected={!forumId} aria-current={!forumId}>
          <ListItemText primary={t('forum.all')} />
        </ListItemButton>
        {forums?.nodes.map(({ id, name, description, postCount }) => (
          <ListItemButton
            key={id}
            href={`${home}&forumId=${id}`}
            selected={id === forumId}
            aria-current={id === forumId}
          >
            <ListItemText primary={name} secondary={description} />
            <Typography variant="body2" color="textSecondary" sx={{ ml: 2, flex: 'none' }}>
              {t('postCount', { count: postCount })}
            </Typography>
          </ListItemButton>
        ))}
      </Card>
      {viewerCanManage && (
        <Actions>
          <DialogButton size="small" label={t('forum.add')}>
            {(close) => <ForumDialog communityId={communityId} onClose={close} />}
          </DialogButton>
          {current?.viewerCanEdit && (
            <DialogButton size="small" label={t('forum.edit')}>
              {(close) => <ForumDialog communityId={communityId} forum={current} onClose={close} />}
            </DialogButton>
          )}
          {current?.viewerCanDelete && (
            <ConfirmButton
              size="small"
              color="error"
              label={t('forum.delete')}
              warning={t('forum.deleteWarning')}
              loading={isRemoving}
              onConfirm={() => remove({ id: current.id, expectedVersion: current.version })}
            />
          )}
        </Actions>
      )}
    </>
  );
}
