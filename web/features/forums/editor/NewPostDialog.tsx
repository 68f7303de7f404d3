import { lazy, type ReactNode, Suspense } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { postCreateInput } from '#domain/forums/inputs.ts';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { NewPostDialogMutation } from '#web/__generated__/NewPostDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import type { Option } from '#web/ui/options.ts';
import { NO_POLL, pollFieldOf, withPoll } from '../polls/poll-values.ts';
import { WritingIn } from './community-context.ts';
import { MessageInput } from './MessageInput.tsx';

const PollFields = lazy(async () => ({
  default: (await import('../polls/PollFields.tsx')).PollFields,
}));

const mutation = graphql`
  mutation NewPostDialogMutation($input: PostCreateInput!) {
    postCreate(input: $input) {
      post {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

interface NewPostDialogProps {
  communityId: string;
  forums: Option[];
  forumId?: string;
  onClose: () => void;
}

export function NewPostDialog({
  communityId,
  forums,
  forumId,
  onClose,
}: NewPostDialogProps): ReactNode {
  const { t } = useTranslation('forums');
  const forum = forums.find(({ value }) => value === forumId) ?? forums[0];
  const form = useCommandForm<NewPostDialogMutation>({
    keptAs: `post in ${forumId ?? communityId}`,
    mutation,
    schema: postCreateInput,
    values: {
      forumId: forum?.value,
      title: '',
      description: '',
      attachmentIds: [],
      isQuestion: false,
      ...NO_POLL,
    } as object,
    toInput: withPoll,
    toField: pollFieldOf,
    goTo: ({ post }) => threadPath(post?.id ?? ''),
  });
  const hasPoll = useWatch({ control: form.fields.control, name: 'hasPoll' }) === true;
  return (
    <FormDialog title={t('post.new')} submitLabel={t('post.publish')} form={form} onClose={onClose}>
      <TextInput name="title" label={t('post.title')} required />
      <ChoiceInput name="forumId" label={t('post.forum')} options={forums} required />
      <WritingIn value={communityId}>
        <MessageInput name="description" label={t('post.text')} rows={6} />
      </WritingIn>
      <div>
        <CheckInput name="isQuestion" label={t('question.is')} />
        <CheckInput name="hasPoll" label={t('poll.add')} />
      </div>
      <Suspense>{hasPoll && <PollFields />}</Suspense>
    </FormDialog>
  );
}
