import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { commentUpdateInput, postUpdateInput } from '#domain/forums/inputs.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import type { Pictures } from '#web/ui/TextNodes.tsx';
import type { Attached } from './AttachmentsInput.tsx';
import { MessageInput } from './MessageInput.tsx';

const postMutation = graphql`
  mutation EditDialogPostMutation($input: PostUpdateInput!) {
    postUpdate(input: $input) {
      post {
        version
        title
        description
        editedAt
        isQuestion
        viewerCanAcceptAnswer
        acceptedAnswerId
        attachments {
          fileId
          name
          size
          url
        }
        images {
          fileId
          url
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const commentMutation = graphql`
  mutation EditDialogCommentMutation($input: CommentUpdateInput!) {
    commentUpdate(input: $input) {
      comment {
        version
        text
        editedAt
        attachments {
          fileId
          name
          size
          url
        }
        images {
          fileId
          url
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export interface Written {
  version: number;
  /** Only a post has one. */
  title?: string;
  isQuestion?: boolean;
  text: string;
}

export function EditDialog({
  id,
  written: { version, title, isQuestion, text },
  images,
  attachments,
  onClose,
}: {
  id: string;
  written: Written;
  images: Pictures;
  attachments: readonly Attached[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('forums');
  const isPost = title !== undefined;
  const attachmentIds = attachments.map(({ fileId }) => fileId);
  const form = useCommandForm({
    keptAs: `edit of ${id}`,
    ...(isPost
      ? {
          mutation: postMutation,
          schema: postUpdateInput,
          values: { title, description: text, isQuestion, attachmentIds },
        }
      : { mutation: commentMutation, schema: commentUpdateInput, values: { text, attachmentIds } }),
    fixed: { id, expectedVersion: version },
    changesNothing: true,
    onDone: onClose,
  });
  return (
    <FormDialog title={t('edit')} submitLabel={t('save')} form={form} onClose={onClose}>
      {isPost && <TextInput name="title" label={t('post.title')} required />}
      <MessageInput
        name={isPost ? 'description' : 'text'}
        label={t('post.text')}
        rows={6}
        images={images}
        attachments={attachments}
      />
      {isPost && <CheckInput name="isQuestion" label={t('question.is')} />}
    </FormDialog>
  );
}
