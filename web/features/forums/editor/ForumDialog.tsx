import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { forumCreateInput, forumUpdateInput } from '#domain/forums/inputs.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const createMutation = graphql`
  mutation ForumDialogCreateMutation($input: ForumCreateInput!) {
    forumCreate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const updateMutation = graphql`
  mutation ForumDialogUpdateMutation($input: ForumUpdateInput!) {
    forumUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface ForumDialogProps {
  communityId: string;
  /** The one to edit. Without it, a forum is added. */
  forum?: { id: string; version: number; name: string; description?: string | null };
  onClose: () => void;
}

export function ForumDialog({ communityId, forum, onClose }: ForumDialogProps): ReactNode {
  const { t } = useTranslation('forums');
  const form = useCommandForm({
    ...(forum
      ? {
          mutation: updateMutation,
          schema: forumUpdateInput,
          fixed: { id: forum.id, expectedVersion: forum.version },
        }
      : { mutation: createMutation, schema: forumCreateInput, fixed: { communityId } }),
    values: { name: forum?.name ?? '', description: forum?.description ?? '' },
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t(forum ? 'forum.edit' : 'forum.add')}
      submitLabel={t('save')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="name" label={t('forum.name')} required />
      <TextInput name="description" label={t('forum.description')} />
    </FormDialog>
  );
}
